package sumi.lab.match;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.zip.CRC32;
import sumi.game.Game;
import sumi.practice.OpeningSource;

/**
 * The opening of each round, which depends only on the source and the seed.
 *
 * @param identity what tells this source from another, on any machine
 * @param count after how many rounds they repeat
 * @param byRound from 0, each an unfinished game
 */
record Openings(String identity, int count, IntFunction<Game> byRound) {
    /** No opening at all: the engines' own books vary the games, so nobody is warned that it repeats. */
    private static final Openings NONE = new Openings("none", Integer.MAX_VALUE, _ -> Game.NEW);

    static Openings generated(long seed) {
        return new Openings("generated", Integer.MAX_VALUE, new BalancedOpenings(seed)::forRound);
    }

    /** The games of a file, folder or zip, shuffled. One bad opening refuses it, as it would change the whole order. */
    static Openings named(String name, long seed, Consumer<String> warnings) {
        if (name.equals(NONE.identity)) {
            return NONE;
        }
        List<Game> games = new ArrayList<>(OpeningSource.read(name, warnings));
        CRC32 checksum = new CRC32();
        games.forEach(game -> checksum.update((game.start() + game.transcript()).getBytes(UTF_8)));
        Collections.shuffle(games, new Random(seed));
        String identity = String.format(Locale.ROOT, "%d with checksum %08x", games.size(), checksum.getValue());
        return new Openings(identity, games.size(), games::get);
    }

    Game forRound(int round) {
        return byRound.apply(round % count);
    }
}
