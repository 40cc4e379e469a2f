package sumi.protocol;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import sumi.board.Move;
import sumi.board.Position;
import sumi.engine.Advice;
import sumi.game.Clock;
import sumi.game.Game;
import sumi.game.format.GameReader;
import sumi.review.Reviewer;
import sumi.search.Limits;
import sumi.search.Line;
import sumi.search.SearchResult;
import sumi.search.TimeControl;

/** NBoard's protocol, version 2. */
final class NBoard implements Dialect {
    /** A ping this close behind an extra command was sent with it, by a script that wants to see the reply's end. */
    private static final Duration SENT_TOGETHER = Duration.ofMillis(50);

    private static final long GRACE_MILLIS = 2000;

    private final Session session;
    private final Wire wire;

    NBoard(Session session, Wire wire) {
        this.session = session;
        this.wire = wire;
    }

    @Override
    public boolean admit(Request request, Collection<Request> unfinished) {
        if (request.verb().equals("stop")) {
            unfinished.forEach(earlier -> earlier.stop().stop());
        } else if (request.verb().equals("ping")) {
            unfinished.forEach(NBoard::stopForPing);
        }
        return true;
    }

    @Override
    public boolean execute(Request request) {
        String argument = Words.rest(request.line());
        switch (request.verb()) {
            case "nboard" -> wire.send("set myname " + Version.NAME);
            case "ping" -> wire.send(("pong " + argument).strip());
            case "set" -> set(Words.verb(argument), Words.rest(argument));
            case "move" -> move(argument);
            case "go" -> go(request);
            case "hint" -> hint(argument.isEmpty() ? 1 : Words.integer(argument), request);
            case "analyze" -> analyze(request);
            case "learn" -> learn();
            case "quit", "" -> {}
            default -> runExtra(request);
        }
        return !request.verb().equals("quit");
    }

    @Override
    public void refuse(Request request, String reason) {
        wire.send("status error: " + reason);
    }

    private static void stopForPing(Request earlier) {
        switch (earlier.verb()) {
            case "nboard", "ping", "set", "move" -> {}
            case "go", "hint", "analyze" -> earlier.stop().stop();
            default -> {
                long delay = earlier.waited().compareTo(SENT_TOGETHER) < 0 ? GRACE_MILLIS : 0;
                CompletableFuture.delayedExecutor(delay, MILLISECONDS).execute(earlier.stop()::stop);
            }
        }
    }

    private void set(String name, String value) {
        switch (name) {
            case "game" -> setGame(GameReader.parse(value));
            case "depth" -> session.setPace(session.pace().withLevel(Math.min(Words.integer(value), Limits.MAX_LEVEL)));
            case "contempt" -> session.setContempt(Words.integer(value));
            // The protocol ignores what it does not know.
            default -> {}
        }
    }

    private void setGame(Game game) {
        session.begin(game);
        for (int ply = 0; ply < game.moves().size(); ply++) {
            session.clocks().charge(game.mover(ply), game.times().get(ply));
        }
    }

    /** Reads {@code F5/eval/time}, of which only the move must be there. */
    private void move(String text) {
        String[] parts = text.split("/", -1);
        Move move = Move.parse(parts[0]);
        Duration time = parts.length < 3 || parts[2].isBlank() ? Duration.ZERO : Numbers.parseSeconds(parts[2].strip());
        if (move.isPass() && session.position().isOver()) {
            return;
        }
        Duration spent = time.isNegative() ? Duration.ZERO : time;
        session.advance(session.game().play(move, spent));
        session.clocks().charge(session.position().toMove().opponent(), spent);
    }

    private void go(Request request) {
        Position position = session.position();
        if (position.isOver()) {
            wire.send("=== PA/" + Numbers.decimal(position.finalScore(), 2) + "/0.000");
            return;
        }
        Optional<Clock> clock = session.game().clockLeft(position.toMove());
        SearchResult result = clock.isEmpty()
                ? session.chooseMove(position, request, _ -> {})
                : session.chooseMove(position, request, lost -> limits(clock.get(), lost), _ -> {});
        Line line = result.lines().getFirst();
        wire.send(nodeStats(result) + "\n=== " + name(line.move()) + "/" + Numbers.decimal(line.score(), 2) + "/"
                + Numbers.seconds(request.waited()));
    }

    private Limits limits(Clock clock, Duration lost) {
        return session.pace().within(new TimeControl.Game(CanadianClock.less(clock.time(), lost), clock.increment()));
    }

    private void hint(int count, Request request) {
        HintReport report = new HintReport();
        Limits limits = session.pace().offTheClock();
        untilStopped(() -> report.send(session.hint(count, limits, true, request.stop(), report::send)));
    }

    /** Nothing stops it, as the game would be lost. NBoard waits for the answer even after a failure. */
    private void learn() {
        try {
            if (!session.game().moves().isEmpty()) {
                session.engine().learn(session.game().positions());
            }
        } finally {
            wire.send("learned");
        }
    }

    private void analyze(Request request) {
        Limits limits = session.pace().level().map(Limits::ofLevel).orElse(Limits.ofLevel(Reviewer.DEFAULT_LEVEL));
        untilStopped(() -> new Reviewer(session.engineUnless(request.stop()), limits, Reviewer.DEFAULT_EXACT_EMPTIES)
                .review(
                        session.game(),
                        request.stop(),
                        score -> wire.send("analysis " + score.ply() + " " + Numbers.decimal(score.forBlack(), 2))));
    }

    private void untilStopped(Runnable study) {
        try {
            study.run();
        } catch (CancellationException _) {
            // NBoard keeps the scores it has been sent.
        }
        wire.send("status");
    }

    private void runExtra(Request request) {
        if (!CommandTable.EXTRAS.has(request.verb())) {
            return;
        }
        List<String> words = request.words();
        Reply reply = CommandTable.EXTRAS
                .parse(request.verb(), words.subList(1, words.size()))
                .run(session, request, _ -> {});
        if (!reply.equals(Text.NONE)) {
            wire.send(out -> {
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

    /** Sends the lines of each depth, and those of the final result only if they are news. */
    private final class HintReport {
        private List<Line> sent = List.of();

        void send(Hints hints) {
            SearchResult result = hints.result();
            if (result.lines().equals(sent)) {
                return;
            }
            if (sent.isEmpty()) {
                hints.opening().ifPresent(name -> wire.send("status " + name));
            }
            sent = result.lines();
            wire.send(out -> {
                sent.forEach(line -> out.println(describe(line, hints.advice())));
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
