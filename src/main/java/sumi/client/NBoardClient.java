package sumi.client;

import static sumi.client.EngineProcess.quote;

import java.time.Duration;
import java.util.BitSet;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sumi.board.Move;
import sumi.client.EngineFailure.FailureKind;
import sumi.game.Clock;
import sumi.game.Game;
import sumi.game.GameInfo;
import sumi.game.format.GameFormat;
import sumi.io.BadInputException;
import sumi.render.Numbers;
import sumi.search.StopSignal;
import sumi.search.TimeControl;

/**
 * Speaks NBoard 2 to an engine, which can give hints and review games as well as play.
 *
 * <p>Listeners are called on the caller's thread. When a call returns, the engine has finished with it, so nothing about
 * one position is ever taken for the next.
 */
public final class NBoardClient implements EngineClient {
    private static final String MY_NAME = "set myname ";
    private static final Pattern MOVE = Pattern.compile("===\\s*([^\\s/]*).*");
    private static final Pattern ANALYSIS = Pattern.compile("analysis\\s+(\\d{1,3})\\s+(\\S+).*");

    private final EngineCommand command;
    private final EngineProcess process;
    private final Duration timeout;
    private Game game = Game.NEW;
    private Optional<String> name = Optional.empty();
    private boolean hasLevel;
    private int pings;

    /** Starts the process, as {@link EngineClient#launch} does. */
    public NBoardClient(EngineCommand command, Duration timeout, Consumer<String> log) {
        this.command = command;
        this.process = new EngineProcess(command, true, log);
        this.timeout = timeout;
    }

    @Override
    public void connect() throws EngineFailure {
        process.send("nboard 2");
        synchronize();
    }

    /** Some engines give their name only once they have a level. */
    @Override
    public Optional<String> name() throws EngineFailure {
        synchronize();
        return name;
    }

    @Override
    public void setLevel(int level) throws EngineFailure {
        process.send("set depth " + level);
        hasLevel = true;
    }

    @Override
    public void tune(String settings) {
        throw new BadInputException("an engine is tuned over GTP, not NBoard");
    }

    @Override
    public void setGame(Game newGame, TimeControl clock) throws EngineFailure {
        game = Game.of(newGame.start(), newGame.moves());
        sendGame(clock instanceof TimeControl.WholeGame whole ? new Clock(whole.remaining(), whole.increment()) : null);
    }

    @Override
    public void play(Move move) throws EngineFailure {
        sendMove(move, Duration.ZERO);
    }

    @Override
    public TimedMove chooseMove(TimeControl clock, Duration patience) throws EngineFailure {
        renewClock(clock);
        begin("go");
        Optional<Move> move = Optional.empty();
        while (move.isEmpty()) {
            move = moveIn(process.receive(patience));
        }
        Duration time = process.sinceRequest();
        if (game.position().isLegal(move.get())) {
            sendMove(move.get(), time);
        }
        return new TimedMove(move.get(), time);
    }

    /** The move that the engine would play, without playing it; empty if stopped first. */
    public Optional<Move> suggestMove(TimeControl clock, StopSignal stop) throws EngineFailure {
        renewClock(clock);
        begin("go");
        while (!stop.isStopped()) {
            Optional<Move> move = moveIn(process.poll().orElse(""));
            if (move.isPresent()) {
                return move;
            }
        }
        synchronize();
        return Optional.empty();
    }

    /** Streams ever deeper hints for the best {@code count} moves. NBoard marks no end, so this runs until stopped. */
    public void hint(int count, StopSignal stop, Consumer<Hint> listener) throws EngineFailure {
        listen("hint " + count, stop::isStopped, line -> Hint.parse(line).ifPresent(listener));
    }

    /**
     * Streams each position's ply, passes counted, and its score for Black, until all have one or until stopped. An
     * engine is free to ignore the request.
     */
    public void analyze(StopSignal stop, BiConsumer<Integer, Double> listener) throws EngineFailure {
        BitSet scored = new BitSet();
        listen(
                "analyze",
                () -> stop.isStopped() || scored.nextClearBit(0) > game.moves().size(),
                line -> {
                    Matcher analysis = ANALYSIS.matcher(line);
                    if (analysis.matches()
                            && Integer.parseInt(analysis.group(1))
                                    <= game.moves().size()) {
                        int ply = Integer.parseInt(analysis.group(1));
                        scored.set(ply);
                        Hint.parseScore(analysis.group(2)).ifPresent(score -> listener.accept(ply, score));
                    }
                });
    }

    @Override
    public void close() {
        process.close();
    }

    /** NBoard has only game clocks. For a time a move, the engine gets one with that much for each move to come. */
    private void renewClock(TimeControl clock) throws EngineFailure {
        if (clock instanceof TimeControl.PerMove perMove) {
            int movesLeft = (game.position().empties() + 1) / 2;
            sendGame(new Clock(perMove.time().multipliedBy(movesLeft), Duration.ZERO));
        }
    }

    /** Sends no names, because engines do not agree on how to escape them. */
    private void sendGame(@Nullable Clock clock) throws EngineFailure {
        process.send("set game " + GameFormat.GGF.write(game.withInfo(GameInfo.NONE.withClocks(clock, clock))));
    }

    /** The engine keeps its clock by the times of its moves. */
    private void sendMove(Move move, Duration time) throws EngineFailure {
        game = game.play(move);
        String square = move.isPass() ? "PA" : move.toString().toUpperCase(Locale.ROOT);
        process.send("move " + square + (time.isZero() ? "" : "//" + Numbers.seconds(time)));
    }

    private void listen(String request, BooleanSupplier done, Consumer<String> listener) throws EngineFailure {
        begin(request);
        while (!done.getAsBoolean()) {
            process.poll().ifPresent(listener);
        }
        synchronize();
    }

    /** Lets the engine catch up first, so that setting up is not counted as thinking. */
    private void begin(String request) throws EngineFailure {
        synchronize();
        process.send(request);
    }

    /** Stops the engine's search, and discards all that it has said so far. */
    private void synchronize() throws EngineFailure {
        process.send("ping " + ++pings);
        String line;
        do {
            line = process.receive(timeout);
            if (line.startsWith(MY_NAME)) {
                name = Optional.of(line.substring(MY_NAME.length()));
            }
        } while (!line.equals("pong " + pings));
    }

    private Optional<Move> moveIn(String line) throws EngineFailure {
        if (!hasLevel && line.contains("set depth")) {
            throw new BadInputException(quote(command.line()) + " needs a level: it said " + quote(line));
        }
        Matcher answer = MOVE.matcher(line);
        if (!answer.matches()) {
            return Optional.empty();
        }
        return Optional.of(Move.tryParse(answer.group(1))
                .orElseThrow(() -> process.failure(FailureKind.PROTOCOL, quote(line) + " holds no move")));
    }
}
