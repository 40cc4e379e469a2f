/** The entry point. It starts a front end, the window, or one command of the table. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.cli;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
