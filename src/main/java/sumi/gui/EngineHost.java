package sumi.gui;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sumi.protocol.Faults;
import sumi.protocol.client.EngineFailure;
import sumi.protocol.client.NBoardClient;
import sumi.search.StopSignal;

/**
 * Runs one job at a time on an engine's process, away from the window's thread. The process starts with the first job,
 * and again with the first after a failure. No method waits for it.
 */
final class EngineHost implements AutoCloseable {
    /** Long enough for an engine to load a large book. */
    private static final Duration TIMEOUT = Duration.ofSeconds(30);

    @FunctionalInterface
    interface Job {
        /** {@code window} runs a task on the window's thread, unless the job has been stopped by then. */
        void run(NBoardClient engine, StopSignal stop, Executor window) throws EngineFailure;
    }

    private final HostedEngine engine;
    private final Executor window;
    private final Consumer<String> onFailure;
    private final ExecutorService worker = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().daemon().name("engine host").factory());

    private StopSignal current = new StopSignal();
    private @Nullable NBoardClient client;
    private boolean closed;

    EngineHost(HostedEngine engine, Executor window, Consumer<String> onFailure) {
        this.engine = engine;
        this.window = window;
        this.onFailure = onFailure;
    }

    HostedEngine engine() {
        return engine;
    }

    /** Stops the job under way, and starts this one. */
    void start(Job job) {
        current.stop();
        StopSignal stop = new StopSignal();
        current = stop;
        worker.execute(() -> run(job, stop));
    }

    @Override
    public synchronized void close() {
        closed = true;
        current.stop();
        worker.shutdown();
        Thread.startVirtualThread(this::disconnect);
    }

    private void run(Job job, StopSignal stop) {
        Executor unlessStopped = task -> window.execute(() -> {
            if (!stop.isStopped()) {
                task.run();
            }
        });
        try {
            if (!stop.isStopped()) {
                job.run(connected(), stop, unlessStopped);
            }
        } catch (CancellationException _) {
            // The host was closed.
        } catch (EngineFailure | RuntimeException e) {
            disconnect();
            String cause = e instanceof EngineFailure ? String.valueOf(e.getMessage()) : Faults.describe(e);
            unlessStopped.execute(() -> onFailure.accept(cause));
        }
    }

    private NBoardClient connected() throws EngineFailure {
        NBoardClient started;
        synchronized (this) {
            if (closed) {
                throw new CancellationException();
            }
            if (client != null) {
                return client;
            }
            started = new NBoardClient(engine.command(), TIMEOUT, _ -> {});
            client = started;
        }
        started.connect();
        return started;
    }

    private void disconnect() {
        NBoardClient old;
        synchronized (this) {
            old = client;
            client = null;
        }
        if (old != null) {
            old.close();
        }
    }
}
