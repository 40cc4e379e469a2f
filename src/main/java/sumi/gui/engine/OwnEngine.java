package sumi.gui.engine;

import java.util.List;
import java.util.function.Consumer;
import sumi.analysis.ErrorModel;
import sumi.analysis.ReviewListener;
import sumi.analysis.ReviewSettings;
import sumi.analysis.Reviewer;
import sumi.board.Move;
import sumi.board.Position;
import sumi.book.Book;
import sumi.engine.Engine;
import sumi.engine.Version;
import sumi.game.Game;
import sumi.search.Limits;
import sumi.search.SearchResult;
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

    /** The book that it plays from. Waits until that is read. */
    public Book book(StopSignal stop) {
        return session.engineUnless(stop).book();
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
    public void scoreMoves(Game game, int level, StopSignal stop, Consumer<List<MoveScore>> listener) {
        Position position = game.position();
        Engine engine = session.engineUnless(stop);
        Book book = engine.book();
        listener.accept(book.moves(position).stream()
                .map(move -> MoveScore.of(book, position, move))
                .toList());
        ErrorModel errors = ErrorModel.of(engine);
        Consumer<SearchResult> report = result -> listener.accept(result.lines().stream()
                .map(line -> new MoveScore(line, false, errors.deviation(position.empties(), line)))
                .toList());
        report.accept(engine.search(
                position, Limits.ofLevel(level), position.legalMoves().size(), stop, report));
    }

    @Override
    public void review(Game game, int level, StopSignal stop, ReviewListener listener) {
        new Reviewer(session.engineUnless(stop), ReviewSettings.atLevel(level)).reviewAfresh(game, stop, listener);
    }
}
