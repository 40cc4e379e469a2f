package sumi.gui.parts;

import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import sumi.client.EngineFailure;
import sumi.render.Faults;
import sumi.search.StopSignal;

/** Runs one job at a time, away from the window's thread. No method waits for it. */
public final class JobThread implements AutoCloseable {
    @FunctionalInterface
    public interface Job {
        /** {@code window} runs a task on the window's thread, unless the job has been stopped by then. */
        void run(StopSignal stop, Executor window) throws EngineFailure;
    }

    private final Executor window;
    private final Consumer<String> onFailure;
    private final ExecutorService worker;
    private StopSignal current = new StopSignal();

    public JobThread(String name, Executor window, Consumer<String> onFailure) {
        this.window = window;
        this.onFailure = onFailure;
        worker = Executors.newSingleThreadExecutor(
                Thread.ofPlatform().daemon().name(name).factory());
    }

    /** Stops the job under way, and starts this one. So holding a key down queues no work. */
    public void start(Job job) {
        current.stop();
        StopSignal stop = new StopSignal();
        current = stop;
        worker.execute(() -> run(job, stop));
    }

    public void stop() {
        current.stop();
    }

    @Override
    public void close() {
        stop();
        worker.shutdown();
    }

    private void run(Job job, StopSignal stop) {
        Executor unlessStopped = task -> window.execute(() -> {
            if (!stop.isStopped()) {
                task.run();
            }
        });
        try {
            if (!stop.isStopped()) {
                job.run(stop, unlessStopped);
            }
        } catch (EngineFailure | RuntimeException | VirtualMachineError | LinkageError e) {
            String cause = e instanceof EngineFailure ? String.valueOf(e.getMessage()) : Faults.describe(e);
            unlessStopped.execute(() -> onFailure.accept(cause));
        }
    }
}
