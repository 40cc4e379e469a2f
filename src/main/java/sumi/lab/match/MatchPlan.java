package sumi.lab.match;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import sumi.io.BadInputException;
import sumi.io.Require;
import sumi.io.Shard;

/**
 * What a match is to play.
 *
 * @param games for each pairing, over all shards
 * @param openings a file of them, or nothing to have them generated
 * @param concurrency how many games run at once
 * @param timeout for an engine's start and for each answer that no clock limits
 */
public record MatchPlan(
        List<Entrant> entrants,
        int games,
        Optional<String> openings,
        Optional<Long> seed,
        Optional<Sprt> sprt,
        Shard shard,
        int concurrency,
        Duration timeout) {
    static final int MAX_ENGINES = 32;
    private static final int MAX_GAMES = 1_000_000;
    private static final int MAX_CONCURRENCY = 1024;

    public MatchPlan {
        entrants = List.copyOf(entrants);
        Require.inRange("the number of engines (--engine)", entrants.size(), 2, MAX_ENGINES);
        Require.inRange("--games", games, 1, MAX_GAMES);
        Require.inRange("--concurrency", concurrency, 1, MAX_CONCURRENCY);
        if (sprt.isPresent() && entrants.size() > 2) {
            throw new BadInputException("--sprt compares two engines, not " + entrants.size());
        }
        if (sprt.isPresent() && shard.count() > 1) {
            throw new BadInputException(
                    "a shard cannot stop by --sprt, as it sees only its own games; give it to --merge");
        }
    }
}
