package sumi.client;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import sumi.board.Move;
import sumi.game.Game;
import sumi.search.TimeControl;

/**
 * An engine in another process that plays games.
 *
 * <p>Calls block, and come from one thread at a time. Only {@link #close} may come from any thread: a call under way
 * then ends in a {@link java.util.concurrent.CancellationException}, as it does when the JVM is shutting down.
 */
public sealed interface EngineClient extends AutoCloseable permits GtpClient, NBoardClient {
    /**
     * Starts the process, to be followed by {@link #connect}.
     *
     * @param timeout for every answer but a move
     * @param log gets each line sent or received, after {@code >} or {@code <}, on any thread
     */
    static EngineClient launch(EngineCommand command, Duration timeout, Consumer<String> log) {
        return switch (command.protocol()) {
            case GTP -> new GtpClient(command, timeout, log);
            case NBOARD -> new NBoardClient(command, timeout, log);
        };
    }

    /** Greets the engine and waits until it has started. */
    void connect() throws EngineFailure;

    /** What the connected engine calls itself, if it says. */
    Optional<String> name() throws EngineFailure;

    void setLevel(int level) throws EngineFailure;

    /** Changes numbers of the search, with the arguments of Sumi's {@code tune} command. */
    void tune(String settings) throws EngineFailure;

    /** Sets up a game as it stands after its last move, and gives the engine's side a full clock. */
    void setGame(Game game, TimeControl clock) throws EngineFailure;

    /** Tells the engine of a legal move or pass that it did not choose. */
    void play(Move move) throws EngineFailure;

    /**
     * Has the engine choose and play a move.
     *
     * @param clock what is left of the clock that the game was set up with
     * @param patience how long to wait for the move
     */
    TimedMove chooseMove(TimeControl clock, Duration patience) throws EngineFailure;

    /** Ends the engine and every process that it started. */
    @Override
    void close();
}
