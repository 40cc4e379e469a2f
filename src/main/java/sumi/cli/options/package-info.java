/** The options that several subcommands share. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.cli.options;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
