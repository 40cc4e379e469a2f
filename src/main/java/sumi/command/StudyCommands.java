package sumi.command;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sumi.analysis.Estimate;
import sumi.analysis.LeafCounter;
import sumi.analysis.Reviewer;
import sumi.board.Position;
import sumi.command.reply.BookPage;
import sumi.command.reply.Evaluation;
import sumi.command.reply.Hints;
import sumi.command.reply.PerftReply;
import sumi.command.reply.ReviewReply;
import sumi.command.reply.Solution;
import sumi.engine.Advice;
import sumi.game.Game;
import sumi.io.Require;
import sumi.render.Numbers;
import sumi.render.Reply;
import sumi.render.Reporter;
import sumi.search.Limits;
import sumi.search.SearchResult;
import sumi.search.SolveMode;
import sumi.session.Session;

/** The commands that look into the position. */
final class StudyCommands {
    private StudyCommands() {}

    @Command(name = "hint", description = "Show the best N moves.")
    static final class ShowHints implements Query {
        @Parameters(paramLabel = "N", arity = "0..1", description = "How many moves (default: 3).")
        private int count = 3;

        @Option(
                names = "--level",
                paramLabel = "N",
                description = "Search this deep, without the book, just this once.")
        private @Nullable Integer level;

        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            List<Position> game = session.game().positions();
            Consumer<Advice> progress = soFar -> reporter.showProgress(new Hints(soFar, game));
            Advice advice = level == null
                    ? session.hint(count, request.stop(), progress)
                    : session.hintBySearch(count, Limits.ofLevel(level), request.stop(), progress);
            return new Hints(advice, game);
        }
    }

    @Command(name = "solve", description = "Find the result of perfect play.")
    static final class Solve implements Query {
        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            Position position = session.position();
            return new Solution(
                    position, session.engine().solve(position, SolveMode.BEST_MOVE, request.stop(), asHints(reporter)));
        }
    }

    @Command(name = "eval", description = "Score the position without a search.")
    static final class Eval implements Query {
        @Option(names = "--level", paramLabel = "N", description = "Search this deep instead.")
        private @Nullable Integer level;

        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            Optional<Limits> limits = Optional.ofNullable(level).map(Limits::ofLevel);
            return new Evaluation(
                    Estimate.of(session.position(), session.engine(), limits, request.stop(), asHints(reporter)));
        }
    }

    @Command(name = "analyze", description = "Review the game: each move's score and loss.")
    static final class Analyze implements Query {
        @Option(names = "--level", paramLabel = "N", description = "Search this deep (default: ${DEFAULT-VALUE}).")
        private int level = Reviewer.DEFAULT_LEVEL;

        @Mixin
        private ReviewOptions options;

        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            options.check();
            Game line = session.keptLine();
            Reviewer reviewer =
                    new Reviewer(session.engineUnless(request.stop()), Limits.ofLevel(level), options.exactEmpties());
            return new ReviewReply(
                    1,
                    reviewer.reviewAfresh(
                            options.skipped().map(line::withImposedPlies).orElse(line),
                            request.stop(),
                            score -> reporter.showProgress(
                                    "reviewing: " + Numbers.counted(score.ply(), "move") + " to go")));
        }
    }

    @Command(name = "book", description = "Show the book's moves, values and lines.")
    static final class ShowBook implements Query {
        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            return new BookPage(
                    session.game(), session.engineUnless(request.stop()).bookValues());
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
        public Reply run(Session session, Request request, Reporter reporter) {
            Require.inRange("the depth", depth, 0, MAX_DEPTH);
            LeafCounter counter =
                    new LeafCounter(reference, session.engineOptions().threads());
            return new PerftReply.Brief(counter.count(session.position(), depth, request.stop(), reporter));
        }
    }

    private static Consumer<SearchResult> asHints(Reporter reporter) {
        return soFar -> reporter.showProgress(new Hints(soFar));
    }
}
