package sumi.lab.tune;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sumi.io.Shard;
import sumi.render.RecordingReporter;
import sumi.search.Tunable;

/** The games here are made up: the side whose numbers are nearer to some best ones tends to win. */
final class SpsaTest {
    private static final Tunable ASPIRATION = Tunable.named("aspiration");
    private static final Tunable REPLY_COST = Tunable.named("replyCost");
    private static final Map<Tunable, Double> BEST = Map.of(
            ASPIRATION,
            ASPIRATION.initial() + 3 * ASPIRATION.step(),
            REPLY_COST,
            REPLY_COST.initial() - REPLY_COST.step());

    @TempDir
    Path folder;

    private final List<Integer> rounds = new ArrayList<>();

    @Test
    void findsTheBestNumbersThroughTheNoiseAndLeavesTheOthers() {
        tune(folder, 1600, Shard.WHOLE)
                .values()
                .forEach((tunable, value) -> assertThat(value)
                        .as(tunable.name())
                        .isCloseTo(
                                BEST.getOrDefault(tunable, tunable.initial()),
                                within(BEST.containsKey(tunable) ? tunable.step() / 2 : 0)));
    }

    @Test
    void aResumedRunEndsAsAWholeOneDoes() {
        TunedValues whole = tune(folder.resolve("whole"), 80, Shard.WHOLE);
        tune(folder.resolve("parts"), 32, Shard.WHOLE);
        TunedValues resumed = tune(folder.resolve("parts"), 80, Shard.WHOLE);

        assertThat(resumed.games()).isEqualTo(80);
        assertThat(resumed.values().get(ASPIRATION))
                .isNotEqualTo(ASPIRATION.initial())
                .isCloseTo(whole.values().get(ASPIRATION), within(1e-9));
    }

    @Test
    void shardsPlayEachOpeningOnceBetweenThem() {
        assertThat(tune(folder, 48, Shard.parse("2/2")).games()).isEqualTo(24);
        assertThat(tune(folder, 48, Shard.parse("1/2")).games()).isEqualTo(48);
        assertThat(tune(folder, 48, Shard.WHOLE).games()).isEqualTo(48);
        assertThat(rounds).hasSize(24).doesNotHaveDuplicates();
    }

    private TunedValues tune(Path steps, int games, Shard shard) {
        TuningPlan plan = new TuningPlan(List.of(ASPIRATION, REPLY_COST), games, 1, 0, shard, 1);
        return Spsa.run(steps, plan, () -> this::playPair, new RecordingReporter());
    }

    private List<Integer> playPair(int round, List<String> settings) {
        rounds.add(round);
        RandomGenerator luck = new SplittableRandom(round);
        double lead = weakness(settings.getLast()) - weakness(settings.getFirst());
        return List.of((int) luck.nextGaussian(lead, 6), (int) luck.nextGaussian(lead, 6));
    }

    private static double weakness(String settings) {
        double weakness = 0;
        for (String setting : settings.split(" ", -1)) {
            Tunable tunable = Tunable.named(setting.substring(0, setting.indexOf('=')));
            double value = Double.parseDouble(setting.substring(setting.indexOf('=') + 1));
            weakness += Math.pow((value - BEST.getOrDefault(tunable, value)) / tunable.step(), 2) / 2;
        }
        return weakness;
    }
}
