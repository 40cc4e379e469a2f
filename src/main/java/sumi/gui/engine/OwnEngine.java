package sumi.gui.engine;

import java.util.function.Consumer;
import sumi.analysis.ReviewListener;
import sumi.analysis.ReviewSettings;
import sumi.analysis.Reviewer;
import sumi.board.Move;
import sumi.board.Position;
import sumi.engine.Advice;
import sumi.engine.Engine;
import sumi.engine.Version;
import sumi.game.Game;
import sumi.search.Limits;
import sumi.search.StopSignal;
import sumi.session.Session;

/** Sumi itself: the session's engine. */
public final class OwnEngine implements WindowEngine {
    private final Session session;
    private volatile double mistakes;

    public OwnEngine(Session session) {
        this.session = session;
        mistakes = session.engineOptions().mistakes();
    }

    /** How many discs a move it gives away on purpose. */
    public double mistakes() {
        return mistakes;
    }

    /** It reaches the engine with the next move, as that may not be built yet. */
    public void setMistakes(double discsPerMove) {
        mistakes = discsPerMove;
    }

    @Override
    public String name() {
        return Version.NAME;
    }

    @Override
    public Move chooseMove(Game game, Limits limits, StopSignal stop) {
        session.engineUnless(stop).setMistakes(mistakes);
        return session.chooseMove(game.position(), () -> limits, stop, _ -> {})
                .lines()
                .getFirst()
                .move();
    }

    @Override
    public void scoreMoves(Game game, Limits limits, StopSignal stop, Consumer<MoveScore> listener) {
        Position position = game.position();
        Consumer<Advice> report = advice ->
                advice.result().lines().forEach(line -> listener.accept(new MoveScore(line, advice.isFromBook(line))));
        Engine engine = session.engineUnless(stop);
        engine.bookMoves(position).ifPresent(report);
        report.accept(
                engine.hintBySearch(position, limits, position.legalMoves().size(), stop, report));
    }

    @Override
    public void review(Game game, int level, StopSignal stop, ReviewListener listener) {
        new Reviewer(session.engineUnless(stop), ReviewSettings.atLevel(level)).reviewAfresh(game, stop, listener);
    }
}
