package sumi.lab.match;

import java.time.Duration;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import sumi.board.Color;
import sumi.game.Game;
import sumi.lab.match.Forfeit.ForfeitCause;

/** One engine's results, against one opponent or against all. The order of the games does not matter. */
final class ScoreCount {
    private final int[] gamesByHalfPoints = new int[3];
    private final Pentanomial pairs = new Pentanomial();
    private final Map<Integer, Integer> halfPlayedPairs = new HashMap<>();
    private final Map<ForfeitCause, Integer> forfeits = new EnumMap<>(ForfeitCause.class);
    private int gamesPlayedOut;
    private long discs;
    private int moves;
    private Duration thinking = Duration.ZERO;

    void add(PlayedGame played, Color side) {
        int halfPoints = played.halfPoints(side);
        gamesByHalfPoints[halfPoints]++;
        Integer other = halfPlayedPairs.remove(played.fixture().pair());
        if (other == null) {
            halfPlayedPairs.put(played.fixture().pair(), halfPoints);
        } else {
            pairs.add(other + halfPoints);
        }
        Forfeit forfeit = played.forfeit();
        if (forfeit == null) {
            gamesPlayedOut++;
            discs += played.margin(side);
        } else if (halfPoints == 0) {
            forfeits.merge(forfeit.reason(), 1, Integer::sum);
        }
        addTimes(played.game(), played.openingPlies(), side);
    }

    int wins() {
        return gamesByHalfPoints[2];
    }

    int draws() {
        return gamesByHalfPoints[1];
    }

    int losses() {
        return gamesByHalfPoints[0];
    }

    int games() {
        return wins() + draws() + losses();
    }

    /** The share of the points; a half before any game. */
    double score() {
        return games() == 0 ? 0.5 : (wins() + draws() / 2.0) / games();
    }

    double elo() {
        return Elo.of(score(), games());
    }

    Pentanomial pairs() {
        return pairs;
    }

    /** Over the games that were played out. */
    double meanMargin() {
        return (double) discs / Math.max(1, gamesPlayedOut);
    }

    /** Over the moves that the engine was asked for: not the opening's, nor forced passes. */
    Duration meanMoveTime() {
        return thinking.dividedBy(Math.max(1, moves));
    }

    /** The games that this engine forfeited, for each reason that occurred. */
    Map<ForfeitCause, Integer> forfeits() {
        return forfeits;
    }

    int lossesOnTime() {
        return forfeits.getOrDefault(ForfeitCause.TIME, 0);
    }

    private void addTimes(Game game, int openingPlies, Color side) {
        for (int ply = openingPlies; ply < game.moves().size(); ply++) {
            if (game.mover(ply) == side && !game.moves().get(ply).isPass()) {
                moves++;
                thinking = thinking.plus(game.times().get(ply));
            }
        }
    }
}
