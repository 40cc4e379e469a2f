package sumi.puzzle.command;

import java.util.List;
import picocli.CommandLine.Command;

/** The puzzles' entries in the command table. */
public final class PuzzleCommands {
    /** Each is a {@link sumi.command.core.StandaloneCommand}, or a picocli command that only groups some. */
    public static final List<Class<?>> ALL = List.of(PuyoGroup.class, Just10Group.class);

    private PuzzleCommands() {}

    @Command(
            name = "puyo",
            description = "Analyse a Puyo field.",
            subcommands = {PuyoClusters.class, PuyoChain.class, PuyoBest.class, PuyoSolve.class, PuyoLinkCommand.class})
    static final class PuyoGroup {}

    @Command(
            name = "just10",
            description = "Analyse a grid for rectangles that add up to 10.",
            subcommands = {Just10Find.class, Just10Chain.class, Just10Solve.class})
    static final class Just10Group {}
}
