package sumi.command;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sumi.board.Position;
import sumi.command.reply.Hints;
import sumi.engine.Advice;
import sumi.render.Reply;
import sumi.render.Reporter;
import sumi.search.Limits;
import sumi.session.Session;

@Command(name = "hint", description = "Show the best N moves.")
final class HintCommand implements Query {
    @Parameters(paramLabel = "N", arity = "0..1", description = "How many moves (default: 3).")
    private int count = 3;

    @Option(names = "--level", paramLabel = "N", description = "Search this deep, without the book, just this once.")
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
