package sumi.gui.engine;

import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sumi.engine.Engine;
import sumi.engine.EngineLoader;
import sumi.engine.EngineOptions;
import sumi.gui.parts.JobThread;
import sumi.search.StopSignal;

/** An engine and a thread for a second window, so that the game in the main one goes on. */
public final class SpareEngine implements AutoCloseable {
    private static final int HASH_MEGABYTES = EngineOptions.hashThatFits(32);

    private final EngineOptions options;
    private final JobThread thread;

    /** Only the jobs' thread touches it. */
    private @Nullable EngineLoader loader;

    @FunctionalInterface
    public interface EngineJob {
        /** {@code window} runs a task on the window's thread, unless the job has been stopped by then. */
        void run(Engine engine, StopSignal stop, Executor window);
    }

    /** The engine is built for the first job. */
    public SpareEngine(EngineOptions options, Executor window, Consumer<String> onFailure) {
        this.options = options.withHash(Math.min(options.hashMegabytes(), HASH_MEGABYTES));
        thread = new JobThread("spare engine", window, onFailure);
    }

    /** Stops the job under way, and starts this one. */
    public void start(EngineJob job) {
        thread.start((stop, window) -> {
            if (loader == null) {
                loader = EngineLoader.start(options);
            }
            job.run(loader.awaitUnless(stop), stop, window);
        });
    }

    public void stop() {
        thread.stop();
    }

    @Override
    public void close() {
        // As a last job, so that the engine is not closed under a search.
        thread.start((_, window) -> {
            if (loader != null) {
                loader.close();
            }
            window.execute(thread::close);
        });
    }
}
