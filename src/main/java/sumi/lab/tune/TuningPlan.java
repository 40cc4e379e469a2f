package sumi.lab.tune;

import java.util.List;
import sumi.io.BadInputException;
import sumi.io.Require;
import sumi.io.Shard;
import sumi.search.Tunable;

/**
 * What a tuning run is to do.
 *
 * @param games over all shards
 * @param rate scales how far a result moves the numbers
 * @param concurrency how many games run at once
 */
public record TuningPlan(List<Tunable> tunables, int games, double rate, long seed, Shard shard, int concurrency) {
    public TuningPlan {
        tunables = List.copyOf(tunables);
        Require.inRange("--games", games, 0, 1_000_000);
        Require.inRange("--concurrency", concurrency, 1, 1024);
        if (!(rate > 0 && rate <= 10)) {
            throw new BadInputException("--rate must be above 0 and at most 10");
        }
    }
}
