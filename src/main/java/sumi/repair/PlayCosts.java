package sumi.repair;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.engine.Engine;
import sumi.game.Game;
import sumi.game.Result;
import sumi.search.Limits;
import sumi.search.Line;
import sumi.search.StopSignal;

/**
 * How unlikely it is that people played a game, in the unit of {@link SlipCosts}. The more discs a move loses by a
 * shallow search, the rarer it is. The three constants of that curve are fitted to 150 games of the WTHOR base.
 */
final class PlayCosts {
    /** A move that loses this many discs more is e times as rare. */
    private static final double USUAL_LOSS = 2.4;

    /** Blunders fall off more slowly. */
    private static final double BLUNDER_LOSS = 13;

    private static final double BLUNDER_WEIGHT = 0.04;

    /** By how many discs the count typically differs from the score of a position, for each empty square. */
    private static final double SWING_A_SQUARE = 0.5;

    private final Engine engine;
    private final Limits limits;
    private final StopSignal stop;
    private final Map<Position, List<Line>> searched = new HashMap<>();

    PlayCosts(Engine engine, Limits limits, StopSignal stop) {
        this.engine = engine;
        this.limits = limits;
        this.stop = stop;
    }

    /** It gives up, with a cost of at least {@code most}, once that is reached. */
    double of(Game game, double most) {
        double cost = 0;
        for (int ply = 0; ply < game.moves().size() && cost < most; ply++) {
            cost += of(game.positions().get(ply), game.moves().get(ply));
        }
        return cost < most ? cost + ofWayToCount(game) : cost;
    }

    private double of(Position position, Move move) {
        if (Long.bitCount(position.mobility()) <= 1) {
            return 0;
        }
        List<Line> lines = lines(position);
        double all = 0;
        double own = 0;
        for (Line line : lines) {
            double loss = lines.getFirst().score() - line.score();
            double weight = Math.exp(-loss / USUAL_LOSS) + BLUNDER_WEIGHT * Math.exp(-loss / BLUNDER_LOSS);
            all += weight;
            own = line.move().equals(move) ? weight : own;
        }
        return Math.log(all / own);
    }

    /** An unfinished game must still get from its last position to the count that was written down. */
    private double ofWayToCount(Game game) {
        Position last = game.position();
        Result result = game.info().result();
        if (last.isOver() || result == null || result.ending() != Result.Ending.COUNT) {
            return 0;
        }
        double expected = lines(last).getFirst().score() * (last.toMove() == Color.BLACK ? 1 : -1);
        double swing = 2 + SWING_A_SQUARE * last.empties();
        return Math.log(swing) + Math.abs(result.margin() - expected) / swing;
    }

    private List<Line> lines(Position position) {
        return searched.computeIfAbsent(position, _ -> {
            List<Line> lines =
                    engine.search(position, limits, Long.SIZE, stop, _ -> {}).lines();
            if (stop.isStopped()) {
                throw new CancellationException();
            }
            return lines;
        });
    }
}
