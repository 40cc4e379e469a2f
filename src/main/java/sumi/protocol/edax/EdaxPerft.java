package sumi.protocol.edax;

import static sumi.protocol.edax.EdaxText.format;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import sumi.board.Kernels;
import sumi.board.Position;
import sumi.protocol.LineWriter;
import sumi.search.StopSignal;

/** Edax's {@code perft}, which counts what happens at each ply. Unlike Sumi's, it leaves out games that ended before. */
final class EdaxPerft {
    private static final String HEADER =
            "\n  ply           moves        passes          wins         draws        losses"
                    + "    mobility        time   speed";
    private static final String RULE = "-".repeat(114);

    private final StopSignal stop;
    private long moves;
    private long passes;
    /** The games that ended just before the ply: lost, drawn and won by the side to move. */
    private final long[] endings = new long[3];

    private int leastMobility = 64;
    private int mostMobility;

    private EdaxPerft(StopSignal stop) {
        this.stop = stop;
    }

    static void run(Position position, int depth, StopSignal stop, LineWriter writer) {
        writer.send(EdaxBoards.ofPosition(position) + "\n" + HEADER + "\n" + RULE);
        Kernels.upgrade();
        long total = 1;
        for (int ply = 1; ply <= depth; ply++) {
            long start = System.nanoTime();
            EdaxPerft count = new EdaxPerft(stop);
            count.visit(position.player(), position.opponent(), ply);
            total += count.moves + count.passes;
            writer.send(count.row(ply, total, Duration.ofNanos(System.nanoTime() - start)));
            if (count.moves + count.passes == 0) {
                break;
            }
        }
        writer.send(format("Total %12d", total) + "\n" + RULE);
    }

    private String row(int ply, long total, Duration time) {
        return format(
                "  %2d, %15d, %12d, %12d, %12d, %12d,   %2d - %2d, %15s, %7.3f MN/s",
                ply,
                moves + passes,
                passes,
                endings[2],
                endings[1],
                endings[0],
                leastMobility,
                mostMobility,
                EdaxText.time(time),
                total / 1000.0 / (time.toMillis() + 1));
    }

    private void visit(long player, long opponent, int depth) {
        long legal = Kernels.active().mobility(player, opponent);
        boolean mustPass = legal == 0 && Kernels.active().mobility(opponent, player) != 0;
        if (depth == 1) {
            int mobility = Long.bitCount(legal);
            moves += mobility;
            passes += mustPass ? 1 : 0;
            leastMobility = Math.min(leastMobility, mobility);
            mostMobility = Math.max(mostMobility, mobility);
            if (legal == 0 && !mustPass) {
                endings[1 + Integer.signum(Long.bitCount(player) - Long.bitCount(opponent))]++;
            }
            return;
        }
        if (stop.isStopped()) {
            throw new CancellationException();
        }
        if (mustPass) {
            visit(opponent, player, depth - 1);
        }
        for (; legal != 0; legal &= legal - 1) {
            long flips = Kernels.active().flips(Long.numberOfTrailingZeros(legal), player, opponent);
            visit(opponent ^ flips, player ^ flips ^ Long.lowestOneBit(legal), depth - 1);
        }
    }
}
