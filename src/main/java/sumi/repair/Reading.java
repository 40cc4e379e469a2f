package sumi.repair;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sumi.board.Move;
import sumi.board.Position;
import sumi.game.Game;
import sumi.game.GameInfo;

/** One way to read the first entries of a scoresheet as legal moves. Readings share their beginnings. */
final class Reading {
    private final @Nullable Reading before;
    private final @Nullable Move move;
    private final @Nullable Correction correction;

    /** After any pass that is forced. */
    private final Position position;

    private final double cost;
    private final long hashOfMoves;

    private Reading(
            @Nullable Reading before,
            @Nullable Move move,
            @Nullable Correction correction,
            Position position,
            double cost,
            long hashOfMoves) {
        this.before = before;
        this.move = move;
        this.correction = correction;
        this.position = position;
        this.cost = cost;
        this.hashOfMoves = hashOfMoves;
    }

    static Reading startingAt(Position start) {
        return new Reading(null, null, null, afterForcedPass(start), 0, 0);
    }

    Position position() {
        return position;
    }

    /** The sum of its {@link SlipCosts}. */
    double cost() {
        return cost;
    }

    long hashOfMoves() {
        return hashOfMoves;
    }

    Reading play(Move next) {
        return play(next, null, 0);
    }

    Reading play(Move next, @Nullable Correction slip, double slipCost) {
        long hash = Long.rotateLeft((hashOfMoves + next.square() + 1) * 0x9E3779B97F4A7C15L, 29);
        return new Reading(this, next, slip, afterForcedPass(position.play(next)), cost + slipCost, hash);
    }

    /** With a slip that is no move. */
    Reading charged(@Nullable Correction slip, double slipCost) {
        return new Reading(this, null, slip, position, cost + slipCost, hashOfMoves);
    }

    List<Correction> corrections() {
        List<Correction> all = new ArrayList<>();
        for (Reading step = this; step != null; step = step.before) {
            if (step.correction != null) {
                all.add(step.correction);
            }
        }
        return all.reversed();
    }

    Game toGame(Position start, GameInfo info) {
        StringBuilder transcript = new StringBuilder();
        for (Reading step = this; step != null; step = step.before) {
            if (step.move != null) {
                transcript.insert(0, step.move);
            }
        }
        return Game.ofTranscript(start, transcript.toString()).withInfo(info);
    }

    private static Position afterForcedPass(Position position) {
        return position.mobility() == 0 ? position.withTurnPassed() : position;
    }
}
