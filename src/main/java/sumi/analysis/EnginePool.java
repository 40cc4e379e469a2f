package sumi.analysis;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import sumi.engine.Engine;
import sumi.engine.EngineOptions;
import sumi.io.BadInputException;
import sumi.search.StopSignal;

/**
 * Runs jobs on one or more engines side by side. Each result is handed on as soon as all before it are, even while the
 * caller waits for input, and only a bounded number of jobs is in flight.
 */
final class EnginePool implements AutoCloseable {
    /** Enough that one slow job does not leave the other engines idle. */
    private static final int JOBS_IN_FLIGHT_PER_ENGINE = 64;

    private final EngineOptions options;
    private final StopSignal stop;
    private final Deque<CompletableFuture<?>> inFlight = new ArrayDeque<>();
    private @Nullable Engines engines;

    /** As many engines as threads to run them, so a job always finds one idle. */
    private record Engines(EngineOptions shared, int count, Queue<Engine> idle, ExecutorService threads) {
        Engine take() {
            Engine engine = idle.poll();
            int hashMegabytes = Math.max(1, shared.hashMegabytes() / count);
            return engine != null
                    ? engine
                    : new Engine(new EngineOptions(
                            shared.threads() / count, hashMegabytes, shared.weights(), shared.seed(), shared.book()));
        }
    }

    /** The pool itself sets {@code stop} once a job or the use of its result has failed, as when nobody reads the output. */
    EnginePool(EngineOptions options, StopSignal stop) {
        this.options = options;
        this.stop = stop;
    }

    /** Runs later jobs on {@code count} engines, which share out the threads and a table of this size. */
    void use(int hashMegabytes, int count) {
        if (engines != null && engines.shared.hashMegabytes() == hashMegabytes && engines.count == count) {
            return;
        }
        long memory = Runtime.getRuntime().maxMemory() >> 20;
        if (hashMegabytes >= memory) {
            throw new BadInputException(
                    "--hash " + hashMegabytes + " is larger than the " + memory + " MB of memory at hand");
        }
        if (engines != null) {
            finish();
            closeEngines();
            // The old tables must be gone before the new ones come, or both would count towards the peak.
            System.gc();
        }
        engines = new Engines(
                options.withHash(hashMegabytes),
                count,
                new ConcurrentLinkedQueue<>(),
                Executors.newFixedThreadPool(count));
    }

    /** Starts a job. The calls of {@code then} run one at a time, in the order of the jobs. */
    <R> void submit(Function<Engine, R> job, Consumer<R> then) {
        Engines current = requireNonNull(engines, "no engines were chosen");
        enqueue(CompletableFuture.supplyAsync(() -> run(current, job, then), current.threads));
    }

    /** Runs an action once the results of all earlier jobs have been handed on. */
    void inTurn(Runnable action) {
        enqueue(CompletableFuture.completedFuture(action));
    }

    /** Waits until all results have been handed on, and throws the first failure. */
    void finish() {
        awaitAllBut(0);
    }

    @Override
    public void close() {
        if (!inFlight.isEmpty()) {
            stop.stop();
        }
        closeEngines();
    }

    /** Returns the handing on of the result. */
    private <R> Runnable run(Engines from, Function<Engine, R> job, Consumer<R> then) {
        if (stop.isStopped()) {
            return () -> {};
        }
        Engine engine = from.take();
        try {
            R result = job.apply(engine);
            return () -> then.accept(result);
        } finally {
            from.idle.add(engine);
        }
    }

    private void enqueue(CompletableFuture<Runnable> result) {
        CompletableFuture<?> previous =
                inFlight.isEmpty() ? CompletableFuture.completedFuture(null) : inFlight.getLast();
        inFlight.add(result.thenAcceptBoth(previous, (action, _) -> runUnlessStopped(action))
                .whenComplete((_, fault) -> {
                    if (fault != null) {
                        stop.stop();
                    }
                }));
        awaitAllBut(stop.isStopped() ? 0 : JOBS_IN_FLIGHT_PER_ENGINE * (engines == null ? 1 : engines.count));
    }

    /** A stopped search has no result worth handing on. */
    private void runUnlessStopped(Runnable action) {
        if (!stop.isStopped()) {
            action.run();
        }
    }

    private void awaitAllBut(int count) {
        try {
            while (inFlight.size() > count) {
                inFlight.remove().join();
            }
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    private void closeEngines() {
        if (engines != null) {
            engines.threads.close();
            engines.idle.forEach(Engine::close);
            engines = null;
        }
    }
}
