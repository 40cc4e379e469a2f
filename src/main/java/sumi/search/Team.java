package sumi.search;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import sumi.eval.Evaluator;
import sumi.eval.Network;

/** The threads of one searcher. The leader runs on the caller's thread; the helpers take work from split points. */
final class Team implements AutoCloseable {
    private static final int SPINS_BEFORE_YIELDING = 50;
    private static final int TRIES_BEFORE_SLEEPING = 400;
    private static final long NAP_NANOS = 50_000;

    private final Worker[] workers;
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
        for (int i = 0; i < threads; i++) {
            workers[i] = new Worker(this, table, new Evaluator(network), orderingMargins);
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
