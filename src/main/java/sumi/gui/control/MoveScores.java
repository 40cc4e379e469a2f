package sumi.gui.control;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sumi.board.Move;
import sumi.board.Position;
import sumi.gui.engine.MoveScore;
import sumi.search.Line;

/** The deepest score of each move in one position, by search and from the book. */
public final class MoveScores {
    private static final Comparator<Line> BY_DEPTH =
            Comparator.comparing(Line::exact).thenComparingInt(Line::depth).thenComparingInt(Line::confidence);

    private final Map<Move, MoveScore> searched = new HashMap<>();
    private final Map<Move, MoveScore> fromBook = new HashMap<>();

    /** A search that starts again must first catch up with what is known. */
    void add(MoveScore score) {
        (score.fromBook() ? fromBook : searched)
                .merge(score.move(), score, (old, next) -> BY_DEPTH.compare(next.line(), old.line()) < 0 ? old : next);
    }

    /** One for each move, best first: the book's, unless the search has the smaller error. */
    public List<MoveScore> preferred() {
        Map<Move, MoveScore> all = new HashMap<>(fromBook);
        searched.forEach((move, score) -> all.merge(move, score, MoveScores::betterFounded));
        return all.values().stream()
                .sorted(Comparator.<MoveScore>comparingDouble(
                                score -> -score.line().score())
                        .thenComparingInt(score -> score.move().square()))
                .toList();
    }

    /** How far the search has come with every move. */
    public Optional<MoveScore> shallowest() {
        return searched.values().stream().min(Comparator.comparing(MoveScore::line, BY_DEPTH));
    }

    public List<Line> searched() {
        return searched.values().stream().map(MoveScore::line).toList();
    }

    public List<Line> fromBook() {
        return fromBook.values().stream().map(MoveScore::line).toList();
    }

    boolean provesAllMovesOf(Position position) {
        return searched().stream().filter(Line::exact).count()
                == position.legalMoves().size();
    }

    /** Where the book's line ends early, the search's goes on with it if it begins alike. */
    private static MoveScore betterFounded(MoveScore book, MoveScore search) {
        if (search.error() < book.error()) {
            return search;
        }
        Line known = book.line();
        List<Move> longer = search.line().pv();
        boolean goesOn = Collections.indexOfSubList(longer, known.pv()) == 0
                && (search.line().exact() || !known.exact());
        return goesOn
                ? new MoveScore(
                        new Line(known.score(), known.depth(), known.confidence(), known.exact(), longer),
                        true,
                        book.error())
                : book;
    }
}
