package sumi.cli;

import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sumi.analysis.GameFiles;
import sumi.board.Color;
import sumi.command.reply.DrillReplies;
import sumi.game.Game;
import sumi.io.BadInputException;
import sumi.io.Require;
import sumi.practice.OpeningSource;
import sumi.practice.drill.DrillHistory;
import sumi.practice.drill.Endings;
import sumi.practice.drill.Exercise;
import sumi.practice.drill.OpeningLines;
import sumi.practice.drill.OwnMistakes;
import sumi.practice.drill.Topic;

/** {@code sumi drill} and its subcommands. */
@Command(
        name = "drill",
        description = "Practise endings, your own mistakes or an opening. Alone, it asks what is due, or else endings.",
        footer = {"", DrillDialogue.HELP},
        subcommands = {
            DrillCommand.OfEndings.class,
            DrillCommand.OfMistakes.class,
            DrillCommand.OfOpening.class,
            DrillCommand.ShowResults.class
        })
final class DrillCommand extends DrillSitting {
    private static final int MOST_GAMES = 10_000;

    @Override
    Topic topic(DrillHistory history, RandomGenerator random, Output out) {
        return history.due().isEmpty() ? Endings.generated(Endings.DEFAULT_EMPTIES, random) : Topic.DUE;
    }

    @Command(name = "endings", description = "Find the one or two moves that keep the win or the draw.")
    static final class OfEndings extends DrillSitting {
        @Parameters(paramLabel = "FILE", description = "Games to take them from (default: new ones).")
        private List<String> files = List.of();

        @Option(names = "--empties", paramLabel = "N", description = "From 4 to 24 (default: ${DEFAULT-VALUE}).")
        private int empties = Endings.DEFAULT_EMPTIES;

        @Override
        Topic topic(DrillHistory history, RandomGenerator random, Output out) {
            if (files.isEmpty()) {
                return Endings.generated(empties, random);
            }
            return Endings.of(empties, sample(files, random, out).iterator());
        }

        /** A fair sample, since a collection may hold more games than fit into memory. */
        private static List<Game> sample(List<String> files, RandomGenerator random, Output out) {
            List<Game> sample = new ArrayList<>();
            AtomicLong seen = new AtomicLong();
            forEachGame(files, out, game -> {
                long place = random.nextLong(seen.incrementAndGet());
                if (sample.size() < MOST_GAMES) {
                    sample.add((int) place, game);
                } else if (place < MOST_GAMES) {
                    sample.set((int) place, game);
                }
            });
            return sample;
        }
    }

    @Command(name = "mistakes", description = "Review your games, and find the moves that you missed.")
    static final class OfMistakes extends DrillSitting {
        @Parameters(paramLabel = "FILE", description = "Your games (default: none, so only mistakes that are due).")
        private List<String> files = List.of();

        @Option(
                names = "--player",
                paramLabel = "TEXT",
                description = "Only the moves of a player with this in the name.")
        private String player = "";

        @Option(names = "--side", paramLabel = "SIDE", description = "Only the moves of black, or of white.")
        private @Nullable Color side;

        @Option(
                names = "--skip",
                paramLabel = "PLIES",
                description = "Leave out each game's first moves, as analyze does.")
        private @Nullable Integer skipped;

        @Override
        Topic topic(DrillHistory history, RandomGenerator random, Output out) {
            List<Game> games = new ArrayList<>();
            forEachGame(files, out, game -> {
                if (isUser(game, Color.BLACK) || isUser(game, Color.WHITE)) {
                    Require.inRange("the number of your games", games.size() + 1, 1, MOST_GAMES);
                    games.add(skipped == null ? game : game.withImposedPlies(Require.atLeast("--skip", skipped, 0)));
                }
            });
            if (games.isEmpty() && !files.isEmpty() && !player.isEmpty()) {
                throw new BadInputException("no game has a player with '" + player + "' in the name");
            }
            return new OwnMistakes(games.iterator(), this::isUser);
        }

        private boolean isUser(Game game, Color mover) {
            return (side == null || side == mover)
                    && game.info().name(mover).toLowerCase(Locale.ROOT).contains(player.toLowerCase(Locale.ROOT));
        }
    }

    @Command(name = "opening", description = "Play one side of an opening's lines.")
    static final class OfOpening extends DrillSitting {
        @Parameters(paramLabel = "OPENING", arity = "1..*", description = OpeningSource.SPELLINGS)
        private List<String> opening;

        @Option(names = "--side", paramLabel = "SIDE", description = "Yours: black (the default) or white.")
        private Color side = Color.BLACK;

        @Option(
                names = "--moves",
                paramLabel = "N",
                description = "Your moves in each line (default: ${DEFAULT-VALUE}).")
        private int moves = OpeningLines.DEFAULT_MOVES;

        @Override
        Topic topic(DrillHistory history, RandomGenerator random, Output out) {
            return new OpeningLines(OpeningSource.parse(String.join(" ", opening)), side, moves, random);
        }
    }

    @Command(name = "results", description = "Show how you have done, and how many positions are due.")
    static final class ShowResults implements Callable<Integer> {
        @Mixin
        private DrillSitting.HistoryFlag history;

        @Mixin
        private OutputFlags output;

        @Override
        public Integer call() {
            DrillHistory all = history.open();
            return output.run(out -> {
                for (Exercise.Kind kind : Exercise.Kind.values()) {
                    out.show(DrillReplies.Results.of(kind, all));
                }
            });
        }
    }

    private static void forEachGame(List<String> files, Output out, Consumer<Game> action) {
        if (files.contains("-")) {
            throw new BadInputException("cannot read '-' here: stdin carries the answers");
        }
        new GameFiles(files, InputStream.nullInputStream(), out).forEach((game, _) -> action.accept(game.get()));
    }
}
