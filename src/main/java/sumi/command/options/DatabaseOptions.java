package sumi.command.options;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sumi.board.Color;
import sumi.database.GameDatabase;
import sumi.database.GameFilter;
import sumi.game.Game;
import sumi.game.format.GameReader;
import sumi.io.UserFolders;

/** The options that the {@code db} commands and {@code analyze --player} share. */
public final class DatabaseOptions {
    private DatabaseOptions() {}

    /** Which database. */
    public static class Location {
        @Option(
                names = "--db",
                paramLabel = "FILE",
                description = "The database (default: the one in your data folder).")
        private @Nullable String name;

        public Path path() {
            return name == null ? GameDatabase.defaultPath() : UserFolders.typedPath(name);
        }

        public GameDatabase open() {
            return GameDatabase.open(path());
        }

        /** What another command must be given to use the same database. */
        public String asOption() {
            return name == null ? "" : " --db " + (name.contains(" ") ? '"' + name + '"' : name);
        }
    }

    /** Which of a player's games. */
    public static class Range extends Location {
        @Option(
                names = {"--color", "--colour"},
                paramLabel = "COLOR",
                description = "Only where the player had black, or white.")
        private @Nullable Color color;

        @Option(names = "--event", paramLabel = "TEXT", description = "Only events with this in their name.")
        private String event = "";

        @Option(names = "--since", paramLabel = "YEAR", description = "Only games of this year or later.")
        private @Nullable Integer since;

        @Option(names = "--until", paramLabel = "YEAR", description = "Only games of this year or earlier.")
        private @Nullable Integer until;

        public GameFilter filterFor(String player) {
            return new GameFilter(player, color, event, since, until);
        }
    }

    /** Which games. */
    public static class Filter extends Range {
        @Option(names = "--player", paramLabel = "TEXT", description = "Only players with this in their name.")
        private String player = "";

        public GameFilter filter() {
            return filterFor(player);
        }
    }

    /** Which games, and which position in them. */
    public static final class Search extends Filter {
        @Parameters(
                paramLabel = "MOVES",
                arity = "0..*",
                description = "The moves from the start to the position, or a board (default: the start, or in a"
                        + " session the position on the board).")
        private List<String> moves = new ArrayList<>();

        /** The game up to the position. */
        public Game gameOr(Game byDefault) {
            String text = String.join(" ", moves);
            return text.isBlank() ? byDefault : GameReader.parse(text);
        }
    }
}
