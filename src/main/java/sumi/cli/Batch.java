package sumi.cli;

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
import sumi.game.format.FileRecord;
import sumi.game.format.RecordReader;
import sumi.io.BadInputException;
import sumi.io.Progress;
import sumi.io.Shard;
import sumi.protocol.Faults;
import sumi.search.StopSignal;

/**
 * Works through the records of a file on one or more engines. Each result is printed as soon as all before it are, even
 * while the reader waits for input, and only a bounded number of records is in flight.
 */
final class Batch implements AutoCloseable {
    /** Enough that one slow record does not leave the other engines idle. */
    private static final int RECORDS_IN_FLIGHT_PER_ENGINE = 64;

    private final Streams streams;
    private final Progress progress = Progress.onStderr();
    private final StopSignal stop = new StopSignal();
    private final Deque<CompletableFuture<?>> inFlight = new ArrayDeque<>();
    private @Nullable Crew crew;
    private int status = ExitStatus.SUCCESS;

    /** As many engines as threads to run them, so a job always finds one idle. */
    private record Crew(EngineOptions options, int size, Queue<Engine> idle, ExecutorService threads) {}

    Batch(Streams streams) {
        this.streams = streams;
    }

    /** Set once the batch has failed, as when nobody reads its output. */
    StopSignal stop() {
        return stop;
    }

    Progress progress() {
        return progress;
    }

    /** Hands the shard's good records to {@code action}, reports its bad ones, and waits until all is printed. */
    <T> void forEach(RecordReader<T> reader, Shard shard, Consumer<FileRecord.Good<T>> action) {
        for (FileRecord<T> item : reader) {
            if (!shard.owns(item.number())) {
                continue;
            }
            switch (item) {
                case FileRecord.Good<T> good -> action.accept(good);
                case FileRecord.Bad<T> bad ->
                    enqueue(CompletableFuture.completedFuture(
                            () -> complain(Faults.describe(bad.fault()), ExitStatus.BAD_INPUT)));
            }
        }
        awaitAllBut(0);
    }

    /** Runs later jobs on {@code engines} engines, which share out the threads and the table of {@code options}. */
    void use(EngineOptions options, int engines) {
        if (crew != null && crew.options.equals(options) && crew.size == engines) {
            return;
        }
        long memory = Runtime.getRuntime().maxMemory() >> 20;
        if (options.hashMegabytes() >= memory) {
            throw new BadInputException(
                    "--hash " + options.hashMegabytes() + " is larger than the " + memory + " MB of memory at hand");
        }
        if (crew != null) {
            awaitAllBut(0);
            dismissCrew();
            // The old tables must be gone before the new ones come, or both would count towards the peak.
            System.gc();
        }
        crew = new Crew(options, engines, new ConcurrentLinkedQueue<>(), Executors.newFixedThreadPool(engines));
    }

    /** Starts a job, which returns the printing of its result. Printings run one at a time, in the order of the jobs. */
    void submit(Function<Engine, Runnable> job) {
        Crew current = crew;
        if (current == null) {
            throw new IllegalStateException("no engines were chosen");
        }
        enqueue(CompletableFuture.supplyAsync(() -> runOnIdleEngine(current, job), current.threads));
    }

    /** For a printing to call: one line on stderr, and the worse of the two statuses. */
    void complain(String message, int newStatus) {
        streams.complain(message);
        status = Math.max(status, newStatus);
    }

    int status() {
        return status;
    }

    @Override
    public void close() {
        stop.stop();
        dismissCrew();
        progress.close();
    }

    private Runnable runOnIdleEngine(Crew crew, Function<Engine, Runnable> job) {
        if (stop.isStopped()) {
            return () -> {};
        }
        Engine engine = crew.idle.poll();
        if (engine == null) {
            EngineOptions all = crew.options;
            engine = new Engine(new EngineOptions(
                    all.threads() / crew.size,
                    Math.max(1, all.hashMegabytes() / crew.size),
                    all.weights(),
                    all.seed()));
        }
        try {
            return job.apply(engine);
        } finally {
            crew.idle.add(engine);
        }
    }

    private void enqueue(CompletableFuture<Runnable> result) {
        CompletableFuture<?> previous =
                inFlight.isEmpty() ? CompletableFuture.completedFuture(null) : inFlight.getLast();
        inFlight.add(result.thenAcceptBoth(previous, (printing, _) -> print(printing))
                .whenComplete((_, fault) -> {
                    if (fault != null) {
                        stop.stop();
                    }
                }));
        awaitAllBut(stop.isStopped() ? 0 : RECORDS_IN_FLIGHT_PER_ENGINE * (crew == null ? 1 : crew.size));
    }

    private void print(Runnable printing) {
        // A stopped search has no result worth printing.
        if (!stop.isStopped()) {
            progress.above(printing);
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

    private void dismissCrew() {
        if (crew != null) {
            crew.threads.close();
            crew.idle.forEach(Engine::close);
            crew = null;
        }
    }
}
