package sumi.gui;

import java.util.function.Consumer;
import sumi.analysis.ReviewListener;
import sumi.analysis.Reviewer;
import sumi.board.Move;
import sumi.board.Position;
import sumi.engine.Advice;
import sumi.engine.Engine;
import sumi.engine.EngineLoader;
import sumi.engine.Version;
import sumi.game.Game;
import sumi.search.Limits;
import sumi.search.Line;
import sumi.search.StopSignal;

/** Sumi, in the window's own process. */
record OwnEngine(EngineLoader loader) implements WindowEngine {
    @Override
    public String name() {
        return Version.NAME;
    }

    @Override
    public Move chooseMove(Game game, Limits limits, StopSignal stop) {
        return loader.awaitUnless(stop)
                .chooseMove(game.position(), limits, stop, _ -> {})
                .lines()
                .getFirst()
                .move();
    }

    @Override
    public void scoreMoves(Game game, Limits limits, StopSignal stop, Consumer<Line> listener) {
        Position position = game.position();
        Consumer<Advice> report = advice -> advice.result().lines().forEach(listener);
        report.accept(loader.awaitUnless(stop)
                .hint(position, limits, position.legalMoves().size(), stop, report));
    }

    @Override
    public void review(Game game, int level, StopSignal stop, ReviewListener listener) {
        Engine engine = loader.awaitUnless(stop);
        // As `analyze` does, so that the scores do not depend on what was searched before.
        engine.clearTable();
        new Reviewer(engine, Limits.ofLevel(level), Reviewer.DEFAULT_EXACT_EMPTIES).review(game, stop, listener);
    }
}
