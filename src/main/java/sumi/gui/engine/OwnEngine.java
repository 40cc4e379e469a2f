package sumi.gui.engine;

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
import sumi.search.StopSignal;

/** Sumi, in the window's own process. */
public record OwnEngine(EngineLoader loader) implements WindowEngine {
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
    public void scoreMoves(Game game, Limits limits, StopSignal stop, Consumer<MoveScore> listener) {
        Position position = game.position();
        Consumer<Advice> report = advice ->
                advice.result().lines().forEach(line -> listener.accept(new MoveScore(line, advice.isFromBook(line))));
        Engine engine = loader.awaitUnless(stop);
        engine.bookMoves(position).ifPresent(report);
        report.accept(
                engine.hintBySearch(position, limits, position.legalMoves().size(), stop, report));
    }

    @Override
    public void review(Game game, int level, StopSignal stop, ReviewListener listener) {
        new Reviewer(loader.awaitUnless(stop), Limits.ofLevel(level), Reviewer.DEFAULT_EXACT_EMPTIES)
                .reviewAfresh(game, stop, listener);
    }
}
