package sumi.cli;

import picocli.CommandLine.Command;

/** {@code sumi book}. */
@Command(
        name = "book",
        description = "Build, extend and read opening books.",
        subcommands = {
            BookShowCommand.class,
            BookExportCommand.class,
            BookBuildCommand.class,
            BookAddCommand.class,
            BookMergeCommand.class,
            BookVerifyCommand.class
        })
final class BookCommand {}
