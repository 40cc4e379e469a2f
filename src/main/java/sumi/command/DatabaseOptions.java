package sumi.command;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sumi.board.Color;
import sumi.command.reply.database.PlayerSheet;
import sumi.database.GameDatabase;
import sumi.database.GameFilter;
import sumi.database.PlayerStudy;
import sumi.engine.Engine;
import sumi.game.Game;
import sumi.game.format.GameReader;
import sumi.io.BadInputException;
import sumi.io.Require;
import sumi.io.UserFolders;
import sumi.render.Reply;
import sumi.render.Reporter;
import sumi.search.Limits;
import sumi.search.StopSignal;

/** The options that the {@code db} commands share. */
public final class DatabaseOptions {
    private DatabaseOptions() {}

    /** Which database. */
    static class Location {
        @Option(
                names = "--db",
                paramLabel = "FILE",
                description = "The database (default: the one in your data folder).")
        private @Nullable String name;

        Path path() {
            return name == null ? GameDatabase.defaultPath() : UserFolders.typedPath(name);
        }

        GameDatabase open() {
            return GameDatabase.open(path());
        }

        /** What another command must be given to use the same database. */
        String asOption() {
            return name == null ? "" : " --db " + (name.contains(" ") ? '"' + name + '"' : name);
        }
    }

    /** Which of a player's games. */
    static class Range extends Location {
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

        GameFilter filterFor(String player) {
            return new GameFilter(player, color, event, since, until);
        }
    }

    /** Which games, and which position in them. */
    static final class Search extends Range {
        @Parameters(
                paramLabel = "MOVES",
                arity = "0..*",
                description = "The moves from the start to the position, or a board (default: the start, or in a"
                        + " session the position on the board).")
        private List<String> moves = new ArrayList<>();

        @Option(names = "--player", paramLabel = "TEXT", description = "Only players with this in their name.")
        private String player = "";

        GameFilter filter() {
            return filterFor(player);
        }

        /** The game up to the position, if one was given. */
        Optional<Game> given() {
            String text = String.join(" ", moves);
            return text.isBlank() ? Optional.empty() : Optional.of(GameReader.parse(text));
        }
    }

    /** Whom to report on, and how. */
    public static final class Report extends Range {
        private static final int MOST_LISTED = 1000;

        @Parameters(paramLabel = "NAME", arity = "1..*", description = "Enough of a name to tell the player.")
        private List<String> player;

        @Option(names = "--loss", paramLabel = "DISCS", description = "List moves that lose this much (default: 2).")
        private double leastLoss = 2;

        @Option(names = "--limit", paramLabel = "N", description = "How many rows a table has (default: 8).")
        private int listed = 8;

        public Reply run(Engine engine, Optional<Limits> limits, StopSignal stop, Reporter reporter) {
            Require.inRange("--limit", listed, 1, MOST_LISTED);
            if (!(leastLoss > 0)) {
                throw new BadInputException("--loss must be more than 0, not " + leastLoss);
            }
            Limits search = limits.orElse(Limits.ofLevel(PlayerStudy.DEFAULT_LEVEL));
            try (GameDatabase database = open()) {
                GameFilter filter = filterFor(String.join(" ", player));
                return new PlayerSheet(
                        new PlayerStudy(engine, search, leastLoss, listed).report(database, filter, stop, reporter),
                        listed);
            }
        }
    }
}
