package sumi.search;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import sumi.eval.Score;

/**
 * A node whose remaining moves any thread may take, and test with a null window. Its owner opens it after the first move,
 * when the others will most likely all have to be searched and fail ("young brothers wait").
 *
 * <p>It is reused. A thread that holds one of its moves may read its fields freely, for the owner waits for that move.
 */
final class SplitPoint {
    static final int NOTHING_LEFT = -1;

    private final MoveList moves;
    private final AtomicBoolean locked = new AtomicBoolean();
    private final AtomicInteger unfinished = new AtomicInteger();
    private @Nullable SplitPoint parent;
    private Margins margins;
    private int depth;
    private int beta;
    private int next;
    private int best;
    private int bestSquare;

    /** The depth while moves are left to take, and 0 otherwise: all that a thread in search of work needs to read. */
    private volatile int offer;

    private volatile boolean cutOff;

    SplitPoint(MoveList moves, Margins margins) {
        this.moves = moves;
        this.margins = margins;
    }

    void open(@Nullable SplitPoint parent, int from, int depth, int beta, Margins margins) {
        lock();
        this.parent = parent;
        this.depth = depth;
        this.beta = beta;
        this.margins = margins;
        next = from;
        best = -Score.MAX;
        bestSquare = moves.square(from);
        cutOff = false;
        offer = depth;
        unlock();
    }

    /** Hands out the next move's square, provided that this node lies under {@code ancestor}, if one is given. */
    int take(@Nullable SplitPoint ancestor) {
        // With many threads, all that are idle come at once. Those that are too late must not queue for nothing.
        while (!tryLock()) {
            if (offer == 0) {
                return NOTHING_LEFT;
            }
            Thread.onSpinWait();
        }
        int square = NOTHING_LEFT;
        if (offer != 0 && isUnder(ancestor)) {
            unfinished.incrementAndGet();
            square = moves.square(next++);
            if (next == moves.size()) {
                offer = 0;
            }
        }
        unlock();
        return square;
    }

    void finish(int square, int score) {
        lock();
        if (score > best) {
            best = score;
            bestSquare = square;
        }
        if (score >= beta) {
            cutOff = true;
            offer = 0;
        }
        unfinished.decrementAndGet();
        unlock();
    }

    /** Gives up a move because its result is no longer wanted, which goes for the untaken moves too. */
    void abandon() {
        lock();
        offer = 0;
        unfinished.decrementAndGet();
        unlock();
    }

    /** Whether this node or one above it has been cut off. */
    boolean isMoot() {
        for (SplitPoint node = this; node != null; node = node.parent) {
            if (node.cutOff) {
                return true;
            }
        }
        return false;
    }

    /** Only a hint unless the lock is held, since the node may be reopened meanwhile. */
    boolean isUnder(@Nullable SplitPoint ancestor) {
        SplitPoint node = this;
        while (node != null && node != ancestor) {
            node = node.parent;
        }
        return node == ancestor;
    }

    int offer() {
        return offer;
    }

    boolean isFinished() {
        return unfinished.get() == 0;
    }

    MoveList moves() {
        return moves;
    }

    Margins margins() {
        return margins;
    }

    int depth() {
        return depth;
    }

    int beta() {
        return beta;
    }

    int best() {
        return best;
    }

    int bestSquare() {
        return bestSquare;
    }

    /** It is held for nanoseconds, and a monitor would put those who wait to sleep for microseconds. */
    private void lock() {
        while (!tryLock()) {
            Thread.onSpinWait();
        }
    }

    private boolean tryLock() {
        return !locked.get() && locked.compareAndSet(false, true);
    }

    private void unlock() {
        locked.setRelease(false);
    }
}
