/** Cassio's engine protocol. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.protocol.cassio;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
