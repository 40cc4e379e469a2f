package sumi.practice;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import sumi.book.OpeningNames;
import sumi.book.OpeningNames.NamedOpening;
import sumi.game.Game;
import sumi.game.GameTree;
import sumi.game.Variation;
import sumi.game.format.GameReader;
import sumi.game.format.files.GameFiles;
import sumi.io.BadInputException;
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
            return of(linesOf(text));
        }
        if (text.matches("(?i)[\\d.\\s]*+[a-h][1-8][\\w\\s.,-]*+")) {
            return of(List.of(opening(GameReader.parse(text), text)));
        }
        throw new BadInputException("'" + text + "' is no file, and no opening's name or moves;"
                + " try random or Tiger, or 'openings' in the REPL for all the names");
    }

    /** The games of a file, folder or zip, as openings. One that is bad or over refuses them all. */
    static List<Game> read(String name, Consumer<String> warnings) {
        List<Game> openings = new ArrayList<>();
        GameFiles.readAll(List.of(name), warnings, game -> openings.add(opening(game.value(), game.place())));
        if (openings.isEmpty()) {
            throw new BadInputException(name + " holds no openings");
        }
        return openings;
    }

    /** The games of a file, folder or zip, with their variations. A bad one refuses them all. */
    static List<GameTree> readTrees(String name, Consumer<String> warnings) {
        List<GameTree> trees = new ArrayList<>();
        new GameFiles(List.of(name), () -> System.in, warnings)
                .forEach(game -> trees.add(game.value().tree()), fault -> {
                    throw fault;
                });
        return trees;
    }

    /** The games of the file that the text names, if it names one and a game in it has variations. */
    static Optional<List<GameTree>> treesWithVariations(String text) {
        boolean isFile = OpeningNames.find(text).isEmpty() && Files.exists(UserFolders.typedPath(text));
        return Optional.of(isFile ? readTrees(text, _ -> {}) : List.<GameTree>of())
                .filter(trees -> trees.stream().anyMatch(tree -> tree.root().hasVariations()));
    }

    /** Each variation is an opening too. */
    private static List<Game> linesOf(String name) {
        return treesWithVariations(name)
                .map(trees -> trees.stream()
                        .flatMap(tree -> Variation.allOf(tree).stream())
                        .map(variation -> opening(variation.line(), name))
                        .toList())
                .orElseGet(() -> read(name, _ -> {}));
    }

    private static Game opening(Game game, String place) {
        if (game.position().isOver()) {
            throw new BadInputException("this game is over, so it cannot be an opening").at(place);
        }
        return Game.of(game.start(), game.moves());
    }

    private static Game imposed(Game opening) {
        return opening.withImposedPlies(opening.moves().size());
    }
}
