package sumi.protocol.nboard;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import sumi.analysis.ReviewSettings;
import sumi.analysis.Reviewer;
import sumi.board.Move;
import sumi.board.Position;
import sumi.book.OpeningNames;
import sumi.command.CommandTable;
import sumi.command.Request;
import sumi.command.core.Words;
import sumi.command.reply.Hints;
import sumi.engine.Advice;
import sumi.engine.Version;
import sumi.game.format.GameReader;
import sumi.protocol.Dialect;
import sumi.protocol.ExtraCommand;
import sumi.protocol.LineWriter;
import sumi.render.Numbers;
import sumi.render.Reply;
import sumi.search.Limits;
import sumi.search.Line;
import sumi.search.SearchResult;
import sumi.session.Session;

/** NBoard's protocol, version 2, and the bare moves of version 1. */
public final class NBoard implements Dialect {
    /** A ping this close behind an extra command was sent with it, by a script that wants to see the reply's end. */
    private static final Duration SENT_TOGETHER = Duration.ofMillis(50);

    private static final long GRACE_MILLIS = 2000;

    private final Session session;
    private final LineWriter writer;
    private boolean takesBareMoves;

    public NBoard(Session session, LineWriter writer) {
        this.session = session;
        this.writer = writer;
        session.clocks().setFollowsGameRecord(true);
    }

    @Override
    public boolean admit(Request request, Collection<Request> unfinished) {
        if (request.verb().equals("ping")) {
            unfinished.forEach(NBoard::stopForPing);
        }
        return Dialect.super.admit(request, unfinished);
    }

    @Override
    public boolean execute(Request request) {
        String argument = Words.rest(request.line());
        switch (request.verb()) {
            case "nboard" -> {
                takesBareMoves = argument.equals("1");
                writer.send("set myname " + Version.NAME);
            }
            case "ping" -> {
                session.awaitReady();
                writer.send(("pong " + argument).strip());
            }
            case "set" -> set(Words.verb(argument), Words.rest(argument));
            case "move" -> move(argument);
            case "go" -> go(request);
            case "hint" -> hint(argument.isEmpty() ? 1 : Words.integer(argument), request);
            case "analyze" -> analyze(request);
            case "learn" -> learn();
            case "quit", "" -> {}
            default -> {
                if (takesBareMoves
                        && Move.tryParse(request.line().split("/", 2)[0]).isPresent()) {
                    move(request.line());
                } else {
                    runExtra(request);
                }
            }
        }
        return !request.verb().equals("quit");
    }

    @Override
    public void refuse(Request request, String reason) {
        writer.send("status error: " + reason);
    }

    private static void stopForPing(Request earlier) {
        switch (earlier.verb()) {
            case "nboard", "ping", "set", "move" -> {}
            case "go", "hint", "analyze" -> earlier.cancel();
            default -> {
                long delay = earlier.waited().compareTo(SENT_TOGETHER) < 0 ? GRACE_MILLIS : 0;
                CompletableFuture.delayedExecutor(delay, MILLISECONDS).execute(earlier::cancel);
            }
        }
    }

    private void set(String name, String value) {
        switch (name) {
            case "game" -> session.begin(GameReader.parse(value));
            case "depth" ->
                session.setSettings(session.settings().withLevel(Math.min(Words.integer(value), Limits.MAX_LEVEL)));
            case "contempt" -> session.setContempt(Words.integer(value));
            // The protocol ignores what it does not know.
            default -> {}
        }
    }

    /** Reads {@code F5/eval/time}, of which only the move must be there. */
    private void move(String text) {
        String[] parts = text.split("/", -1);
        Move move = Move.parse(parts[0]);
        Duration time = parts.length < 3 || parts[2].isBlank() ? Duration.ZERO : Words.seconds(parts[2].strip());
        if (move.isPass() && session.position().isOver()) {
            return;
        }
        session.moveTo(session.cursor().play(move, time.isNegative() ? Duration.ZERO : time));
    }

    private void go(Request request) {
        Position position = session.position();
        if (position.isOver()) {
            writer.send("=== PA/" + Numbers.decimal(position.finalScore(), 2) + "/0.000");
            return;
        }
        SearchResult result = session.chooseMove(session.game(), request::waited, request.stop(), _ -> {});
        Line line = result.lines().getFirst();
        writer.send(nodeStats(result) + "\n=== " + name(line.move()) + "/" + Numbers.decimal(line.score(), 2) + "/"
                + Numbers.seconds(request.waited()));
    }

    private void hint(int count, Request request) {
        HintReport report = new HintReport();

        untilStopped(() -> report.send(session.hint(count, request.stop(), report::send)));
    }

    /** Nothing stops it, as the game would be lost. */
    private void learn() {
        if (!session.game().moves().isEmpty()) {
            session.engine().learn(session.game().positions());
        }
        writer.send("learned");
    }

    private void analyze(Request request) {
        ReviewSettings settings = ReviewSettings.of(session.settings().level().map(Limits::ofLevel));
        untilStopped(() -> new Reviewer(session.engineUnless(request.stop()), settings)
                .review(
                        session.game(),
                        request.stop(),
                        score -> writer.send("analysis " + score.ply() + " " + Numbers.decimal(score.forBlack(), 2))));
    }

    private void untilStopped(Runnable study) {
        try {
            study.run();
        } catch (CancellationException _) {
            // NBoard keeps the scores it has been sent.
        }
        writer.send("status");
    }

    private void runExtra(Request request) {
        if (!CommandTable.EXTRAS.has(request.verb())) {
            return;
        }
        for (Reply reply : ExtraCommand.run(request.verb(), request.arguments(), session, request)) {
            writer.send(out -> {
                reply.writeForProtocol(out);
                out.println();
            });
        }
    }

    private static String nodeStats(SearchResult result) {
        return "nodestats " + result.nodes() + " " + Numbers.seconds(result.elapsed());
    }

    private static String name(Move move) {
        return move.isPass() ? "PA" : move.toString().toUpperCase(Locale.ROOT);
    }

    /** Sends the lines of each depth, and those of the final result only if they differ. */
    private final class HintReport {
        private List<Line> sent = List.of();

        void send(Advice advice) {
            SearchResult result = advice.result();
            if (result.lines().equals(sent)) {
                return;
            }
            if (sent.isEmpty()) {
                OpeningNames.latest(session.game().positions()).ifPresent(name -> writer.send("status " + name));
            }
            sent = result.lines();
            writer.send(out -> {
                sent.forEach(line -> out.println(describe(line, advice)));
                out.println(nodeStats(result));
            });
        }

        private static String describe(Line line, Advice advice) {
            return (advice.isFromBook(line) ? "book " : "search ")
                    + line.pv().stream().map(NBoard::name).collect(joining()) + " " + Numbers.decimal(line.score(), 2)
                    + " " + advice.games(line) + " " + (line.exact() ? "100%" : Hints.depth(line));
        }
    }
}
