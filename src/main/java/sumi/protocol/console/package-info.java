/** The REPL's commands on a pipe. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.protocol.console;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
