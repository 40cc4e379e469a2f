package sumi.board;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.ToLongFunction;

/**
 * Moves a process from the scalar kernels to the vector ones, in the background. Vector code crawls until the JIT has
 * compiled it, so it is exercised on the side and takes over only once it is seen to run at speed. Where the JIT cannot
 * compile it, it never does.
 */
public final class KernelUpgrade {
    /** A job that is over by then would pay for the compiling and gain nothing. */
    private static final Duration DELAY = Duration.ofMillis(500);

    /** Several times what an upgrade takes. One that is still not done may never be. */
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(3);

    private static final Duration PATIENCE = Duration.ofSeconds(30);

    /** A longer run was suspended or kept waiting for a core, and so was the JIT. That must not use up the patience. */
    private static final Duration LONGEST_RUN = Duration.ofMillis(5);

    /** Compiled vector code takes less time than scalar code or about the same, and any other takes many times as long. */
    private static final double TOLERATED_SLOWNESS = 1.5;

    /** Keeps the exercises from being optimised away. */
    @SuppressWarnings("unused")
    private static long results;

    private final long startNanos = System.nanoTime();
    private final CountDownLatch wanted = new CountDownLatch(1);
    private final Thread thread;

    private KernelUpgrade(List<Trial<?>> trials) {
        thread = Thread.ofPlatform().name("kernel-upgrade").daemon().unstarted(() -> run(trials));
    }

    /**
     * One slot's part in an upgrade.
     *
     * @param exercise runs each of a kernel's methods a few dozen times, and returns a sum of the results
     */
    public record Trial<K>(KernelSlot<K> slot, ToLongFunction<K> exercise) {
        /** Returns the switch to the vector kernel, once that is compiled. */
        private Optional<Runnable> run() {
            return slot.vector().filter(this::comesUpToSpeed).map(vector -> () -> slot.use(vector));
        }

        private boolean comesUpToSpeed(K vector) {
            long scalarNanos = Long.MAX_VALUE;
            for (long spent = 0; spent < PATIENCE.toNanos(); ) {
                scalarNanos = Math.min(scalarNanos, nanosOf(slot.scalar()));
                long vectorNanos = nanosOf(vector);
                if (vectorNanos < TOLERATED_SLOWNESS * scalarNanos) {
                    return true;
                }
                spent += Math.min(vectorNanos, LONGEST_RUN.toNanos());
            }
            return false;
        }

        private long nanosOf(K kernel) {
            long start = System.nanoTime();
            results += exercise.applyAsLong(kernel);
            return System.nanoTime() - start;
        }
    }

    public static KernelUpgrade start(List<Trial<?>> trials) {
        KernelUpgrade upgrade = new KernelUpgrade(trials);
        upgrade.thread.start();
        return upgrade;
    }

    /** Returns when the kernels are as they will stay. */
    public void join() throws InterruptedException {
        thread.join();
    }

    /**
     * Upgrades without the delay, and waits for it. A job that is known to be long gains by that: had it started on the
     * scalar kernels, the JIT would compile it twice.
     */
    public void finishNow() {
        wanted.countDown();
        try {
            thread.join(LONGEST_WAIT.minusNanos(System.nanoTime() - startNanos));
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    private void run(List<Trial<?>> trials) {
        if (KernelChoice.requested() != KernelChoice.AUTO) {
            return;
        }
        try {
            var _ = wanted.await(DELAY.toNanos(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException _) {
            return;
        }
        // All switch together, since each switch makes the JIT compile the search again.
        trials.stream().flatMap(trial -> trial.run().stream()).toList().forEach(Runnable::run);
    }
}
