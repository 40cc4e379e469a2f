/** The commands that need no game, and so work alike in a shell and in a session. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.command.tool;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
