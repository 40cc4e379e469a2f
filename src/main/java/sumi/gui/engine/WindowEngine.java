package sumi.gui.engine;

import java.util.List;
import java.util.function.Consumer;
import sumi.analysis.ReviewListener;
import sumi.board.Move;
import sumi.client.EngineFailure;
import sumi.game.Game;
import sumi.search.Limits;
import sumi.search.StopSignal;

/** An engine as the window uses it. Calls block, come from one thread, and end soon after they are stopped. */
public sealed interface WindowEngine permits OwnEngine, GuestEngine {
    String name();

    /** Gets ready, so that the first move does not wait for that. */
    default void prepare() throws EngineFailure {}

    /** The next move of an unfinished game. A guest's may be illegal. */
    Move chooseMove(Game game, Limits limits, StopSignal stop) throws EngineFailure;

    /**
     * Scores every move of the game's last position, ever deeper up to the level. A move may get a score from the book,
     * and several by search.
     */
    void scoreMoves(Game game, int level, StopSignal stop, Consumer<List<MoveScore>> listener) throws EngineFailure;

    void review(Game game, int level, StopSignal stop, ReviewListener listener) throws EngineFailure;

    /** Called when the window has done with it. Any thread may call it, and it does not wait. */
    default void dismiss() {}
}
