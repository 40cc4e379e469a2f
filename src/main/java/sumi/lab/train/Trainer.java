package sumi.lab.train;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import sumi.board.Kernels;
import sumi.eval.Dimensions;
import sumi.eval.SearchError;
import sumi.eval.Weights;
import sumi.eval.WeightsFile;
import sumi.io.BadInputException;
import sumi.io.Shard;
import sumi.lab.Workers;
import sumi.render.Reporter;
import sumi.search.Searcher;

/**
 * Goes round: plays games with the latest weights, and then fits the model to the latest games. Every job has a seed of its
 * own, so the result depends neither on threads nor on interruptions.
 */
public final class Trainer {
    /** A batch of games is one job and one file. */
    private static final int BATCH_GAMES = 2500;

    private static final int FIT_JOB = -1;
    private static final int GROWTH_JOB = -2;

    private final Workspace workspace;
    private final Starts starts;
    private final int threads;
    private final long seed;
    private final Reporter reporter;
    private final Map<Path, GameBatch> loaded = new HashMap<>();

    public Trainer(Path folder, List<Path> gameFiles, int threads, long seed, Reporter reporter) {
        if (!Kernels.usesVectors()) {
            throw new BadInputException("training needs the vector kernel, which is off: " + Kernels.reason());
        }
        Searcher.upgradeKernels(Weights.bundled());
        this.workspace = new Workspace(folder);
        this.starts = new Starts(gameFiles, reporter::warn);
        this.threads = threads;
        this.seed = seed;
        this.reporter = reporter;
    }

    /** Has a new folder start from these weights rather than from nothing. One that has begun is left as it is. */
    public void startFrom(Path weights) {
        if (Files.exists(workspace.checkpoint()) && Files.exists(workspace.weights())) {
            return;
        }
        WeightsFile first = WeightsFile.read(weights);
        Checkpoint checkpoint = resume(() -> Quantiser.restore(first));
        if (checkpoint.rounds() == 0) {
            Quantiser.quantise(checkpoint.model(), first.searchError()).write(workspace.weights());
        }
    }

    /** Carries on until the folder holds {@code rounds} rounds. */
    public void run(int rounds, RoundPlan plan) {
        Checkpoint checkpoint = resume(() -> Model.untrained(random(0, FIT_JOB)));
        Dimensions dimensions =
                plan.fit().dimensionsAfter(checkpoint.model().layout().dimensions());
        if (checkpoint.rounds() < rounds || !Files.exists(workspace.weights())) {
            export(checkpoint.model());
        }
        while (checkpoint.rounds() < rounds) {
            int round = checkpoint.rounds() + 1;
            checkpoint = runRound(round, checkpoint.model().grownTo(dimensions, random(round, GROWTH_JOB)), plan);
        }
    }

    /** Plays one share of the next round's games, which {@link #run} will then find done. */
    public void playShard(Shard shard, int rounds, RoundPlan plan) {
        int round = Checkpoint.read(workspace.checkpoint()).rounds() + 1;
        if (round <= rounds) {
            Workers.runAll(threads, playJobs(round, plan, shard));
        }
    }

    private Checkpoint resume(Supplier<Model> first) {
        if (Files.exists(workspace.checkpoint())) {
            return Checkpoint.read(workspace.checkpoint());
        }
        if (Files.exists(workspace.weights())) {
            throw new BadInputException(workspace.weights() + " has no checkpoint beside it, and would be overwritten");
        }
        Checkpoint fresh = new Checkpoint(0, first.get());
        workspace.create();
        fresh.write(workspace.checkpoint());
        return fresh;
    }

    private Checkpoint runRound(int round, Model model, RoundPlan plan) {
        long start = System.nanoTime();
        Workers.runAll(threads, playJobs(round, plan, Shard.WHOLE));
        GameWindow window = new GameWindow(
                latestBatches(round, plan.fit().window()), plan.fit().lambda());
        ErrorCurve curve = Fit.run(model, window, plan.fit(), threads, random(round, FIT_JOB), reporter::showProgress);

        // The weights go first: if the checkpoint then fails to follow, they are made again from the old one.
        export(model);
        Checkpoint checkpoint = new Checkpoint(round, model);
        checkpoint.write(workspace.checkpoint());

        long samples = workspace.batches(round).stream()
                .map(this::load)
                .mapToLong(GameBatch::positions)
                .sum();
        reporter.show(new RoundReport(round, samples, curve, Duration.ofNanos(System.nanoTime() - start)));
        return checkpoint;
    }

    private List<Runnable> playJobs(int round, RoundPlan plan, Shard shard) {
        SelfPlay selfPlay = new SelfPlay(Weights.read(workspace.weights()), starts, plan);
        List<Runnable> jobs = new ArrayList<>();
        AtomicInteger done = new AtomicInteger();
        for (int batch = 1; batch <= Math.ceilDiv(plan.games(), BATCH_GAMES); batch++) {
            Path file = workspace.batch(round, batch);
            int games = Math.min(BATCH_GAMES, plan.games() - (batch - 1) * BATCH_GAMES);
            RandomGenerator random = random(round, batch);
            if (shard.owns(batch) && !Files.exists(file)) {
                jobs.add(() -> {
                    GameBatch.write(file, selfPlay.play(games, random));
                    reporter.showProgress(
                            "round " + round + ": " + done.incrementAndGet() + " of " + jobs.size() + " batches");
                });
            }
        }
        return jobs;
    }

    private List<GameBatch> latestBatches(int round, int rounds) {
        List<Path> files = new ArrayList<>();
        for (int earlier = Math.max(1, round - rounds + 1); earlier <= round; earlier++) {
            files.addAll(workspace.batches(earlier));
        }
        loaded.keySet().retainAll(Set.copyOf(files));
        return files.stream().map(this::load).toList();
    }

    private GameBatch load(Path file) {
        return loaded.computeIfAbsent(file, GameBatch::read);
    }

    /** ProbCut's margins change slowly, so the folder's last ones serve until they are fitted again. */
    private void export(Model model) {
        Path file = workspace.weights();
        SearchError margins = Files.exists(file) ? WeightsFile.read(file).searchError() : SearchError.UNMEASURED;
        Quantiser.quantise(model, margins).write(file);
    }

    private RandomGenerator random(int round, int job) {
        return new SplittableRandom(new SplittableRandom(seed).nextLong() + ((long) round << 32) + job);
    }
}
