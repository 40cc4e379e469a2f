/** NBoard's protocol. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.protocol.nboard;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
