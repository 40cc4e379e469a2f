package sumi.gui;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sumi.board.Move;
import sumi.gui.engine.MoveScore;
import sumi.search.Line;

/** The latest score of each move in the position that is shown, by search and from the book. */
final class MoveScores {
    private final Map<Move, MoveScore> searched = new HashMap<>();
    private final Map<Move, MoveScore> fromBook = new HashMap<>();

    void add(MoveScore score) {
        (score.fromBook() ? fromBook : searched).put(score.line().move(), score);
    }

    /** One for each move: the book's where it has one, since that rests on deeper searches. */
    Collection<MoveScore> preferred() {
        Map<Move, MoveScore> all = new HashMap<>(searched);
        all.putAll(fromBook);
        return all.values();
    }

    List<Line> searched() {
        return searched.values().stream().map(MoveScore::line).toList();
    }

    List<Line> fromBook() {
        return fromBook.values().stream().map(MoveScore::line).toList();
    }
}
