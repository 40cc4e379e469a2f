package sumi.analysis;

import sumi.board.Position;
import sumi.game.Game;
import sumi.game.format.FileRecord;
import sumi.game.format.PositionReader;
import sumi.game.format.Problem;
import sumi.io.Shard;
import sumi.search.Limits;
import sumi.search.TimeControl;

/**
 * Guesses whether a job will take long enough to repay a wait for the vector kernels.
 *
 * @param exactEmpties positions with up to this many empty squares are solved, and the others searched to {@code level}
 */
record Effort(int level, int exactEmpties) {
    static final Effort SOLVING = new Effort(0, 64);

    /** About half a second's work, in the solver's nodes. */
    private static final double MANY_NODES = 8e6;

    /** Reading further ahead would hold up a file of very small positions. */
    private static final int MAX_RECORDS = 1000;

    /** A search on a clock takes its time on any kernel, so it counts for nothing. */
    static Effort of(Limits limits, int exactEmpties) {
        return new Effort(limits.time() instanceof TimeControl.Unlimited ? limits.level() : 0, exactEmpties);
    }

    boolean isLong(Position position) {
        return nodes(position) >= MANY_NODES;
    }

    /** A review searches each position for its best move, and for the move that was played. */
    boolean isLong(Game game) {
        return 2 * game.positions().stream().mapToDouble(this::nodes).sum() >= MANY_NODES;
    }

    /** Judges a shard's positions by reading ahead, and leaves {@code reader} where it is. A pipe is never long. */
    boolean isLong(PositionReader reader, Shard shard) {
        return reader.reopen().map(ahead -> addsUpToMany(ahead, shard)).orElse(false);
    }

    private boolean addsUpToMany(PositionReader ahead, Shard shard) {
        try (ahead) {
            double nodes = 0;
            for (FileRecord<Problem> record : ahead) {
                if (record instanceof FileRecord.Good<Problem> good && shard.owns(good.number())) {
                    nodes += nodes(good.value().position());
                }
                if (nodes >= MANY_NODES || record.number() >= MAX_RECORDS) {
                    break;
                }
            }
            return nodes >= MANY_NODES;
        }
    }

    /** The work about doubles with each empty square, and grows by half with each level. */
    private double nodes(Position position) {
        double solving = Math.scalb(2.0, position.empties());
        return position.empties() <= exactEmpties ? solving : Math.min(solving, 500 * Math.pow(1.5, level));
    }
}
