package sumi.protocol;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sumi.board.Perft;
import sumi.board.Position;
import sumi.engine.Engine;
import sumi.io.Require;
import sumi.search.Limits;
import sumi.search.SearchResult;
import sumi.search.SolveMode;

/** The commands that look into the position. */
final class StudyCommands {
    private StudyCommands() {}

    @Command(name = "hint", description = "Show the best N moves.")
    static final class Hint implements Query {
        @Parameters(paramLabel = "N", arity = "0..1", description = "How many moves (default: 3).")
        private int count = 3;

        @Option(
                names = "--level",
                paramLabel = "N",
                description = "Search this deep, without the book, just this once.")
        private @Nullable Integer level;

        @Override
        public Reply run(Context context) {
            Limits limits = level == null ? context.session().pace().offTheClock() : Limits.ofLevel(level);
            return context.session().hint(count, limits, level == null, context.stop(), context.progress()::accept);
        }
    }

    @Command(name = "solve", description = "Find the result of perfect play.")
    static final class Solve implements Query {
        @Override
        public Reply run(Context context) {
            Engine engine = context.session().engine();
            Position position = context.position();
            return new Solution(
                    position, engine.solve(position, SolveMode.BEST_MOVE, context.stop(), context::showHints));
        }
    }

    @Command(name = "eval", description = "Score the position without a search.")
    static final class Eval implements Query {
        @Option(names = "--level", paramLabel = "N", description = "Search this deep instead.")
        private @Nullable Integer level;

        @Override
        public Reply run(Context context) {
            Engine engine = context.session().engine();
            Position position = context.position();
            if (level == null) {
                return new Evaluation(position, engine.evaluate(position), position.isOver());
            }
            SearchResult result = engine.search(position, Limits.ofLevel(level), 1, context.stop(), context::showHints);
            return new Evaluation(position, result.score(), result.exact());
        }
    }

    @Command(name = "perft", description = "Count the games of DEPTH more plies.")
    static final class CountLeaves implements Query {
        /** No game is longer, even with a pass after every move. */
        private static final int MAX_DEPTH = 128;

        @Parameters(paramLabel = "DEPTH", description = "A pass is a ply, and a finished game is one leaf.")
        private int depth;

        @Option(names = "--reference", description = "Count on the array board.")
        private boolean reference;

        @Override
        public Reply run(Context context) {
            Require.inRange("the depth", depth, 0, MAX_DEPTH);
            long start = System.nanoTime();
            long leaves = reference
                    ? Perft.countOnArray(context.position(), depth, context.stop()::isStopped)
                    : Perft.count(context.position(), depth, context.stop()::isStopped);
            return new LeafCount(leaves, Duration.ofNanos(System.nanoTime() - start));
        }
    }
}
