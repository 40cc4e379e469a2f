/** The entry point and the subcommands. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.cli;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
