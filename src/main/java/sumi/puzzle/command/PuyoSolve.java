package sumi.puzzle.command;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sumi.command.core.CommandContext;
import sumi.command.core.StandaloneCommand;
import sumi.io.BadInputException;
import sumi.io.Require;
import sumi.puzzle.puyo.Field;
import sumi.puzzle.puyo.Pair;
import sumi.puzzle.puyo.link.LinkWriter;
import sumi.puzzle.puyo.nazo.Goal;
import sumi.puzzle.puyo.nazo.NazoPuzzle;
import sumi.puzzle.puyo.nazo.NazoSolutions;
import sumi.puzzle.puyo.nazo.NazoSolver;
import sumi.render.Numbers;
import sumi.render.Reply;

@Command(
        name = "solve",
        description = {
            "Find every solution of a nazo puyo: a puzzle's link, or a field, pairs and --goal.",
            PuyoInput.LINK_HELP
        })
final class PuyoSolve implements StandaloneCommand {
    private static final int LISTED_IN_JSON = 100_000;
    private static final int LISTED_FOR_A_PERSON = 10;
    private static final int MAX_LISTED = 10_000_000;

    @Mixin
    private GridArgument input;

    @Parameters(index = "1..*", paramLabel = "PAIR", description = "Up to 12 pairs in order, such as RG.")
    private List<String> pairs = new ArrayList<>();

    @Option(names = "--goal", arity = "1..*", paramLabel = "WORD", description = Goal.FORMS + ".")
    private List<String> goalWords = new ArrayList<>();

    @Option(names = "--first", description = "Stop at the first solution.")
    private boolean first;

    @Option(names = "--unique", description = "Say whether the solution is unique: stop at a second one.")
    private boolean unique;

    @Option(names = "--seconds", paramLabel = "S", description = "Stop after this time, with the solutions so far.")
    private @Nullable Duration time;

    @Option(
            names = "--limit",
            paramLabel = "N",
            description = "List only the first N solutions (default: 100,000 in JSON, else 10).")
    private @Nullable Integer limit;

    @Option(names = "--show", paramLabel = "N", description = "The solution to draw move by move (default: 1).")
    private int shown = 1;

    @Override
    public Reply run(CommandContext context) {
        if (first && unique) {
            throw new BadInputException("give --first or --unique, not both");
        }
        int kept = Require.inRange("--limit", Objects.requireNonNullElse(limit, LISTED_IN_JSON), 0, MAX_LISTED);
        Require.inRange("--show", shown, 1, Math.max(1, kept));
        NazoSolver solver = new NazoSolver(context.threads(), first ? 1 : unique ? 2 : NazoSolver.ALL, kept);
        List<String> pairWords = input.withSpareArgument(pairs);
        return input.forEach(PuyoInput.FIELD, context, (given, _) -> solve(given, pairWords, solver, context));
    }

    private Reply solve(PuyoInput given, List<String> pairWords, NazoSolver solver, CommandContext context) {
        Field field = Field.of(given.grid());
        List<Pair> queue = given.pairs(pairWords);
        Goal goal = given.goal(goalWords);
        if (goal == null) {
            throw new BadInputException("the puzzle has no goal; give its whole link, or one such as --goal chain 3");
        }
        NazoPuzzle puzzle = new NazoPuzzle(field, queue, goal);
        long start = System.nanoTime();
        NazoSolutions solutions = solver.solve(puzzle, (searched, found) -> {
            context.reporter()
                    .showProgress(
                            Numbers.decimal(100 * searched, 1) + "% searched, " + Numbers.counted(found, "solution"));
            return context.stopped().getAsBoolean() || (time != null && System.nanoTime() - start >= time.toNanos());
        });
        LinkWriter links = new LinkWriter(given.siteForMoves(), field.toGrid(Field.HEIGHT), queue, goal);
        return new NazoReply(puzzle, solutions, links, shown, Objects.requireNonNullElse(limit, LISTED_FOR_A_PERSON));
    }
}
