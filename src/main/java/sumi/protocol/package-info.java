/** The command table, and the text protocols that serve it: GTP, NBoard, Cassio and the console. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.protocol;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
