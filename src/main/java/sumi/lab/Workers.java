package sumi.lab;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Runs jobs on a few threads, starting them in order. */
public final class Workers {
    private Workers() {}

    /** Waits for all; the first failure is thrown as it was, and the jobs not yet begun are dropped. */
    public static void runAll(int threads, List<Runnable> jobs) {
        try (ExecutorService pool = Executors.newFixedThreadPool(threads)) {
            List<CompletableFuture<Void>> running = new ArrayList<>();
            jobs.forEach(job -> running.add(CompletableFuture.runAsync(job, pool)));
            try {
                running.forEach(CompletableFuture::join);
            } catch (CompletionException e) {
                pool.shutdownNow();
                throw e.getCause() instanceof RuntimeException cause ? cause : e;
            }
        }
    }
}
