package sumi.cli;

import java.util.List;

/** The subcommands, in the order of the help. The front ends and the command table's tools are added to these. */
final class Subcommands {
    /** Each is a picocli command and a {@code Callable<Integer>} that returns an {@link ExitStatus}. */
    static final List<Class<?>> ALL = List.of(
            GuiCommand.class,
            SolveCommand.class,
            EvalCommand.class,
            AnalyzeCommand.class,
            ConvertCommand.class,
            PerftCommand.class,
            BenchCommand.class,
            BookCommand.class,
            MatchCommand.class,
            TrainCommand.class);

    private Subcommands() {}
}
