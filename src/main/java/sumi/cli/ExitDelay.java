package sumi.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** While open, holds back the exit after Ctrl-C or SIGTERM for a few seconds, so that a last report can be printed. */
final class ExitDelay implements AutoCloseable {
    private static final int MOST_SECONDS = 5;

    private final CountDownLatch closed = new CountDownLatch(1);
    private final Thread hook = new Thread(this::await, "exit delay");
    private volatile boolean wanted;
    private volatile boolean exiting;

    ExitDelay() {
        Runtime.getRuntime().addShutdownHook(hook);
    }

    /** The delay holds only once this has been asked, so work that could not stop, such as reading, just ends. */
    boolean isExiting() {
        // Inner loops on many threads ask, and must not all write.
        if (!wanted) {
            wanted = true;
        }
        return exiting;
    }

    @Override
    public void close() {
        closed.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException _) {
            // The exit is under way, and may now go on.
        }
    }

    private void await() {
        exiting = true;
        try {
            var _ = closed.await(wanted ? MOST_SECONDS : 0, TimeUnit.SECONDS);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }
}
