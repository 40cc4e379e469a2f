package sumi.protocol.puzzle;

import java.util.List;

/** The puzzles' entries in the command table. */
public final class PuzzleCommands {
    /** Each is a {@link sumi.protocol.Tool}, or a picocli command that only groups tools as its subcommands. */
    public static final List<Class<?>> ALL = List.of();

    private PuzzleCommands() {}
}
