/** The entry point, and the subcommands. Each reads its options, calls the work, and prints the replies. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.cli;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
