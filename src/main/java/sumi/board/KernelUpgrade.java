package sumi.board;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.ToLongFunction;

/**
 * Moves a process from the scalar kernels to the vector ones, in the background. Vector code crawls until the JIT has
 * compiled it, so it is exercised on the side and takes over only once it is seen to run at speed. Where the JIT cannot
 * compile it, it never does.
 */
public final class KernelUpgrade {
    /** A job that is over by then would pay for the compiling and gain nothing. */
    private static final Duration DELAY = Duration.ofMillis(500);

    private static final Duration PATIENCE = Duration.ofSeconds(30);

    /** A longer run was suspended or kept waiting for a core, and so was the JIT. That must not use up the patience. */
    private static final Duration LONGEST_RUN = Duration.ofMillis(5);

    /** Compiled vector code takes less time than scalar code or about the same, and any other takes many times as long. */
    private static final double TOLERATED_SLOWNESS = 1.5;

    /** Keeps the exercises from being optimised away. */
    @SuppressWarnings("unused")
    private static long results;

    private KernelUpgrade() {}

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

    /** Returns a thread that ends when the kernels are as they will stay. */
    public static Thread start(List<Trial<?>> trials) {
        return Thread.ofPlatform().name("kernel-upgrade").daemon().start(() -> {
            if (KernelChoice.requested() == KernelChoice.AUTO) {
                LockSupport.parkNanos(DELAY.toNanos());
                // All switch together, since each switch makes the JIT compile the search again.
                trials.stream().flatMap(trial -> trial.run().stream()).toList().forEach(Runnable::run);
            }
        });
    }
}
