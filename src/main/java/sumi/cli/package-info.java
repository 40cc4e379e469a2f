/** The entry point and the subcommands. */
@NullMarked
package sumi.cli;

import org.jspecify.annotations.NullMarked;
