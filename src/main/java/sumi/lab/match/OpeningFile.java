package sumi.lab.match;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.zip.CRC32;
import sumi.game.Game;
import sumi.game.format.FileRecord;
import sumi.game.format.GameReader;
import sumi.io.BadInputException;
import sumi.io.Input;

/** The games of a file in any format, shuffled, as openings. */
final class OpeningFile implements Openings {
    private final List<Game> openings = new ArrayList<>();
    private final CRC32 checksum = new CRC32();

    /** Reads a file, or standard input for {@code -}. One bad opening refuses it, as it would change the whole order. */
    OpeningFile(String name, long seed) {
        Input input = Input.open(name);
        try (GameReader reader = new GameReader(input)) {
            for (FileRecord<Game> item : reader) {
                Game game = item.get();
                if (game.position().isOver()) {
                    throw new BadInputException("this game is over, so it cannot be an opening")
                            .at(input.place("game " + item.number()));
                }
                openings.add(Game.of(game.start(), game.moves()));
                checksum.update((game.start() + game.transcript()).getBytes(UTF_8));
            }
        }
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
