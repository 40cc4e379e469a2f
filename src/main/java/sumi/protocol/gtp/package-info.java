/** The Go Text Protocol, with Quarry's and GoGui's additions. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.protocol.gtp;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
