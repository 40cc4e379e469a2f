package sumi.search;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import sumi.eval.Evaluator;
import sumi.eval.Network;

/** The threads of one searcher. The leader runs on the caller's thread; the helpers take work from split points. */
final class Team implements AutoCloseable {
    private static final int SPINS_BEFORE_YIELDING = 50;
    private static final int TRIES_BEFORE_SLEEPING = 400;
    private static final long NAP_NANOS = 50_000;

    /** Longs in the widest cache line. */
    private static final int LINE = 16;

    private final Worker[] workers;

    /**
     * A word for each worker, with bit e - 1 set while it has a split point at e empties. Idle threads read these without
     * pause, so each has a cache line to itself.
     */
    private final AtomicLongArray offers;

    /** By worker, then empties. Idle threads must not go through a worker for them, as it writes its fields at every node. */
    private final SplitPoint[][] splitPoints;

    private final List<Thread> helpers = new ArrayList<>();

    private StopSignal stop = new StopSignal();
    private long start;
    private long allowedNanos = Long.MAX_VALUE;
    private volatile boolean halted;
    private volatile boolean searching;
    private volatile boolean closed;
    private volatile @Nullable Throwable failure;

    Team(int threads, TranspositionTable table, Network network, Margins orderingMargins) {
        workers = new Worker[threads];
        offers = new AtomicLongArray(wordOf(threads));
        splitPoints = new SplitPoint[threads][];
        for (int i = 0; i < threads; i++) {
            workers[i] = new Worker(this, i, table, new Evaluator(network), orderingMargins);
            splitPoints[i] = workers[i].splitPoints();
        }
        for (int i = 1; i < threads; i++) {
            Worker worker = workers[i];
            helpers.add(Thread.ofPlatform().name("search-" + i).daemon().start(() -> serve(worker)));
        }
    }

    /** Wakes the helpers for a search that ends on {@code stop}, or {@code allowedNanos} after {@code start}. */
    void begin(StopSignal stop, long start, long allowedNanos) {
        this.stop = stop;
        this.start = start;
        this.allowedNanos = allowedNanos;
        halted = false;
        searching = true;
        helpers.forEach(LockSupport::unpark);
    }

    void end() {
        searching = false;
        Throwable thrown = failure;
        if (thrown != null) {
            failure = null;
            throw new IllegalStateException("a search thread failed", thrown);
        }
    }

    Worker leader() {
        return workers[0];
    }

    Worker worker(int index) {
        return workers[index];
    }

    int size() {
        return workers.length;
    }

    long nodes() {
        long nodes = 0;
        for (Worker worker : workers) {
            nodes += worker.nodes();
        }
        return nodes;
    }

    void clear() {
        for (Worker worker : workers) {
            worker.clear();
        }
    }

    /** Puts a worker's split point on offer, or takes it off again. Only that worker may call it. */
    void toggleOffer(int worker, int empties) {
        offers.setRelease(wordOf(worker), offers.getPlain(wordOf(worker)) ^ 1L << (empties - 1));
    }

    /** The largest node with moves left to take, under {@code ancestor} if one is given. */
    @Nullable
    SplitPoint largestOffer(@Nullable SplitPoint ancestor) {
        SplitPoint largest = null;
        int largestOffer = 0;
        for (int worker = 0; worker < splitPoints.length; worker++) {
            for (long levels = offers.getAcquire(wordOf(worker)); levels != 0; levels &= levels - 1) {
                SplitPoint split = splitPoints[worker][Long.numberOfTrailingZeros(levels) + 1];
                int offer = split.offer();
                if (offer > largestOffer && split.isUnder(ancestor)) {
                    largest = split;
                    largestOffer = offer;
                }
            }
        }
        return largest;
    }

    void checkLimits() {
        if (stop.isStopped() || (allowedNanos != Long.MAX_VALUE && System.nanoTime() - start > allowedNanos)) {
            halted = true;
        }
    }

    /** Ends the search, which {@link #end} then reports as failed. */
    void fail(Throwable cause) {
        failure = cause;
        halted = true;
    }

    boolean isHalted() {
        return halted;
    }

    /** Waits a moment for work, the more politely the more {@code tries} have failed; returns the new count. */
    @SuppressWarnings("ThreadPriorityCheck") // With more threads than cores, the one with work needs this core.
    int idle(int tries) {
        if (tries < SPINS_BEFORE_YIELDING) {
            Thread.onSpinWait();
        } else if (tries < TRIES_BEFORE_SLEEPING) {
            Thread.yield();
        } else {
            LockSupport.parkNanos(NAP_NANOS);
            return tries;
        }
        return tries + 1;
    }

    @Override
    public void close() {
        closed = true;
        helpers.forEach(LockSupport::unpark);
    }

    private static int wordOf(int worker) {
        return (worker + 1) * LINE;
    }

    private void serve(Worker worker) {
        for (int tries = 0; !closed; ) {
            if (searching) {
                tries = worker.help(null) ? 0 : idle(tries);
            } else {
                LockSupport.park();
            }
        }
    }
}
