package sumi.engine;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.locks.LockSupport;
import sumi.search.StopSignal;

/** Builds an engine in the background, so that a front end can answer its first commands at once. */
public final class EngineLoader implements AutoCloseable {
    private static final Duration POLL = Duration.ofMillis(2);

    private final EngineOptions options;
    private final CompletableFuture<Engine> engine;

    public EngineLoader(EngineOptions options, CompletableFuture<Engine> engine) {
        this.options = options;
        this.engine = engine;
    }

    /** An engine that may refuse its options is built here and now, since that must end the run. */
    public static EngineLoader start(EngineOptions options) {
        boolean isHashLarge = options.hashMegabytes() > EngineOptions.hashThatFits(options.hashMegabytes());
        Executor background =
                task -> Thread.ofPlatform().daemon().name("engine").start(task);
        CompletableFuture<Engine> cold = options.weights() != null || isHashLarge
                ? CompletableFuture.completedFuture(new Engine(options))
                : CompletableFuture.supplyAsync(() -> new Engine(options), background);
        return new EngineLoader(options, cold.thenApplyAsync(EngineLoader::warm, background));
    }

    public EngineOptions options() {
        return options;
    }

    public Engine await() {
        return engine.join();
    }

    /**
     * For work that owes no answer once it is stopped.
     *
     * @throws CancellationException if stopped before the engine is built
     */
    public Engine awaitUnless(StopSignal stop) {
        while (!engine.isDone()) {
            if (stop.isStopped()) {
                throw new CancellationException();
            }
            LockSupport.parkNanos(POLL.toNanos());
        }
        return await();
    }

    /** Closes the engine, now or as soon as it is built. */
    @Override
    public void close() {
        var _ = engine.thenAccept(Engine::close);
    }

    private static Engine warm(Engine engine) {
        engine.warmUp();
        return engine;
    }
}
