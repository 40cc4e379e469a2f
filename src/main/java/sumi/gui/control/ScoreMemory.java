package sumi.gui.control;

import java.util.LinkedHashMap;
import java.util.SequencedMap;
import sumi.board.Position;

/** The scores of the positions that were shown last, so that stepping back finds a deep analysis as it was left. */
final class ScoreMemory {
    private static final int MOST_POSITIONS = 2000;

    private final SequencedMap<Position, MoveScores> scores = new LinkedHashMap<>(16, 0.75f, true);

    MoveScores of(Position position) {
        MoveScores found = scores.computeIfAbsent(position, _ -> new MoveScores());
        if (scores.size() > MOST_POSITIONS) {
            scores.pollFirstEntry();
        }
        return found;
    }

    void clear() {
        scores.clear();
    }
}
