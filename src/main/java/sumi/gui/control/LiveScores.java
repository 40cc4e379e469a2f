package sumi.gui.control;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import sumi.board.Position;
import sumi.gui.engine.MoveScore;
import sumi.gui.settings.Setting;
import sumi.gui.settings.Settings;

/**
 * Which position's moves are being scored, and the scores of those that were shown last, so that stepping back finds a
 * deep analysis as it was left.
 */
final class LiveScores {
    private static final int MOST_POSITIONS = 2000;

    private final Settings settings;
    private final SequencedMap<Position, MoveScores> scores = new LinkedHashMap<>(16, 0.75f, true);
    private Optional<Request> running = Optional.empty();
    private boolean listed;

    /** A search for the scores of a position's moves. */
    record Request(Position position, int level) {}

    LiveScores(Settings settings) {
        this.settings = settings;
    }

    MoveScores of(Position position) {
        MoveScores found = scores.computeIfAbsent(position, _ -> new MoveScores());
        if (scores.size() > MOST_POSITIONS) {
            scores.pollFirstEntry();
        }
        return found;
    }

    /** A guest engine may name moves that are illegal. */
    void add(Position position, List<MoveScore> found) {
        found.stream().filter(score -> position.isLegal(score.move())).forEach(of(position)::add);
    }

    /** Nothing if no view shows scores, or there are none left to find. For a list alone, a review's depth will do. */
    Optional<Request> wantedIn(Position position) {
        boolean analyses = settings.get(Setting.ANALYSES);
        if (!(analyses || listed) || position.mobility() == 0 || of(position).provesAllMovesOf(position)) {
            return Optional.empty();
        }
        return Optional.of(new Request(
                position, analyses ? settings.get(Setting.ANALYSIS_LEVEL) : Setting.REVIEW_LEVEL.byDefault()));
    }

    Optional<Request> running() {
        return running;
    }

    void setRunning(Optional<Request> request) {
        running = request;
    }

    /** Returns whether that is a change. */
    boolean setListed(boolean byAList) {
        boolean changes = listed != byAList;
        listed = byAList;
        return changes;
    }

    void clear() {
        scores.clear();
        running = Optional.empty();
    }
}
