package sumi.puzzle.command;

import picocli.CommandLine.Command;

/** The puzzles' entries in the command table. */
public final class PuzzleCommands {
    private PuzzleCommands() {}

    @Command(
            name = "puyo",
            description = "Analyse a Puyo field.",
            subcommands = {PuyoClusters.class, PuyoChain.class, PuyoBest.class, PuyoSolve.class, PuyoLinkCommand.class})
    public static final class PuyoGroup {}

    @Command(
            name = "just10",
            description = "Analyse a grid for rectangles that add up to 10.",
            subcommands = {Just10Find.class, Just10Chain.class, Just10Solve.class})
    public static final class Just10Group {}
}
