package sumi.practice;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import sumi.book.OpeningNames;
import sumi.book.OpeningNames.NamedOpening;
import sumi.game.Game;
import sumi.game.format.FileRecord;
import sumi.game.format.GameReader;
import sumi.io.BadInputException;
import sumi.io.Input;
import sumi.io.UserFolders;

/** Where new games start. */
@FunctionalInterface
public interface OpeningSource {
    /** What {@link #parse} reads, as a line of help. */
    String SPELLINGS = "random (eight even moves), a name such as Tiger, moves, a file to draw from, or none.";

    OpeningSource NONE = _ -> Game.NEW;
    OpeningSource RANDOM = random -> imposed(RandomOpening.fair(random));

    /** An unfinished game, whose moves a review charges to nobody. */
    Game draw(RandomGenerator random);

    static OpeningSource of(List<Game> openings) {
        return random -> imposed(openings.get(random.nextInt(openings.size())));
    }

    static OpeningSource parse(String text) {
        if (text.equalsIgnoreCase("none")) {
            return NONE;
        }
        if (text.equalsIgnoreCase("random")) {
            return RANDOM;
        }
        Optional<NamedOpening> named = OpeningNames.find(text);
        if (named.isPresent()) {
            return of(List.of(named.get().game()));
        }
        Path file = UserFolders.typedPath(text);
        if (Files.exists(file)) {
            return of(read(Input.open(file)));
        }
        if (text.matches("(?i)[\\d.\\s]*+[a-h][1-8][\\w\\s.,-]*+")) {
            return of(read(Input.of(text)));
        }
        throw new BadInputException("'" + text + "' is no file, and no opening's name or moves;"
                + " try random or Tiger, or 'openings' in the REPL for all the names");
    }

    /** The games of a file in any format, as openings. One that is bad or over refuses them all. */
    static List<Game> read(Input input) {
        List<Game> openings = new ArrayList<>();
        try (GameReader reader = new GameReader(input)) {
            for (FileRecord<Game> item : reader) {
                Game game = item.get();
                if (game.position().isOver()) {
                    throw new BadInputException("this game is over, so it cannot be an opening")
                            .at(input.place("game " + item.number()));
                }
                openings.add(Game.of(game.start(), game.moves()));
            }
        }
        return openings;
    }

    private static Game imposed(Game opening) {
        return opening.withImposedPlies(opening.moves().size());
    }
}
