/** The command table, which every front end serves, and the commands that work on a session. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.command;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
