package sumi.lab.match;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.zip.CRC32;
import sumi.game.Game;
import sumi.io.Input;
import sumi.practice.OpeningSource;

/** The games of a file in any format, shuffled, as openings. */
final class OpeningFile implements Openings {
    private final List<Game> openings;
    private final CRC32 checksum = new CRC32();

    /** Reads a file, or standard input for {@code -}. One bad opening refuses it, as it would change the whole order. */
    OpeningFile(String name, long seed) {
        openings = new ArrayList<>(OpeningSource.read(Input.open(name)));
        openings.forEach(game -> checksum.update((game.start() + game.transcript()).getBytes(UTF_8)));
        Collections.shuffle(openings, new Random(seed));
    }

    @Override
    public Game forRound(int round) {
        return openings.get(round % openings.size());
    }

    @Override
    public String identity() {
        return String.format(Locale.ROOT, "%d with checksum %08x", openings.size(), checksum.getValue());
    }

    @Override
    public int count() {
        return openings.size();
    }
}
