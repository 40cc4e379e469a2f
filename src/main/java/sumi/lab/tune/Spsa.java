package sumi.lab.tune;

import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sumi.lab.Workers;
import sumi.lab.match.PairPlayer;
import sumi.render.Reporter;
import sumi.search.Tunable;

/**
 * Simultaneous perturbation stochastic approximation. Each step moves every number up or down at random, plays that engine
 * against the one with the opposite moves, and shifts all the numbers a little towards the winner's.
 */
public final class Spsa {
    private static final int PAIRS_A_STEP = 4;

    /** How far one clear win moves each number at first, in its {@link Tunable#step}s. */
    private static final double GAIN = 0.02;

    /** After this many steps the gain has fallen by a third. */
    private static final double STEADY_STEPS = 200;

    /** A margin tells more than who won, but beyond this many discs it is mostly luck. */
    private static final double CLEAR_WIN = 6;

    private final TuningFolder folder;
    private final TuningPlan plan;
    private final Reporter reporter;

    private Spsa(Path folder, TuningPlan plan, Reporter reporter) {
        this.folder = new TuningFolder(folder);
        this.plan = plan;
        this.reporter = reporter;
    }

    /** Plays the steps that the folder still lacks, and returns the numbers as they then stand. */
    public static TunedValues run(Path folder, TuningPlan plan, Supplier<PairPlayer> players, Reporter reporter) {
        Spsa spsa = new Spsa(folder, plan, reporter);
        Queue<Integer> missing = IntStream.rangeClosed(1, Math.ceilDiv(plan.games(), 2 * PAIRS_A_STEP))
                .filter(step -> plan.shard().owns(step) && !spsa.folder.has(step))
                .boxed()
                .collect(Collectors.toCollection(ConcurrentLinkedQueue::new));
        Workers.runAll(plan.concurrency(), Collections.nCopies(plan.concurrency(), () -> spsa.play(missing, players)));
        return spsa.values();
    }

    private void play(Queue<Integer> steps, Supplier<PairPlayer> players) {
        try (PairPlayer player = players.get()) {
            for (Integer step = steps.poll(); step != null; step = steps.poll()) {
                playStep(step, player);
            }
        } finally {
            // A failure ends the other threads' work too.
            steps.clear();
        }
    }

    private void playStep(int step, PairPlayer player) {
        TunedValues present = values();
        reporter.showProgress(present.games() + " of " + plan.games() + " games");
        RandomGenerator random = new SplittableRandom(new SplittableRandom(plan.seed()).nextLong() + step);
        Map<Tunable, Double> moves = new LinkedHashMap<>();
        plan.tunables().forEach(tunable -> moves.put(tunable, tunable.step() * (random.nextBoolean() ? 1 : -1)));
        List<String> settings = List.of(settings(present, moves, 1), settings(present, moves, -1));

        double wins = IntStream.range((step - 1) * PAIRS_A_STEP, step * PAIRS_A_STEP)
                .mapToObj(round -> player.playPair(round, settings))
                .flatMap(List::stream)
                .mapToDouble(margin -> Math.clamp(margin / CLEAR_WIN, -1, 1))
                .sum();
        double gain = GAIN * plan.rate() / Math.pow(1 + step / STEADY_STEPS, 0.6);
        moves.replaceAll((_, move) -> gain * wins * move);
        folder.add(step, moves);
    }

    private static String settings(TunedValues present, Map<Tunable, Double> moves, int sign) {
        return present.values().entrySet().stream()
                .map(entry -> entry.getKey().name() + "="
                        + entry.getKey().nearestTo(entry.getValue() + sign * moves.getOrDefault(entry.getKey(), 0.0)))
                .collect(Collectors.joining(" "));
    }

    private TunedValues values() {
        return TunedValues.of(folder.refresh() * 2 * PAIRS_A_STEP, folder::value);
    }
}
