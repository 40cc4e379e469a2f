package sumi.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** While open, holds back the exit after Ctrl-C or SIGTERM for a few seconds, so that a last report can be printed. */
final class ExitDelay implements AutoCloseable {
    private static final int MOST_SECONDS = 5;

    private final CountDownLatch closed = new CountDownLatch(1);
    private final Thread hook = new Thread(this::await, "exit delay");

    ExitDelay() {
        Runtime.getRuntime().addShutdownHook(hook);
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
        try {
            var _ = closed.await(MOST_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }
}
