package sumi.command.tool;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sumi.board.Color;
import sumi.command.reply.DrillReplies;
import sumi.game.Game;
import sumi.game.GameTree;
import sumi.game.Names;
import sumi.io.BadInputException;
import sumi.io.Require;
import sumi.practice.OpeningSource;
import sumi.practice.drill.DrillHistory;
import sumi.practice.drill.Endings;
import sumi.practice.drill.Exercise;
import sumi.practice.drill.OpeningLines;
import sumi.practice.drill.OwnMistakes;
import sumi.practice.drill.RepertoireLines;
import sumi.practice.drill.Topic;
import sumi.render.Reply;
import sumi.session.Mode;
import sumi.session.Session;

@Command(
        name = "drill",
        description = "Practise endings, your mistakes, an opening or your repertoire. Alone, it asks what is due.",
        footer = {"", DrillSitting.HELP},
        subcommands = {
            DrillCommand.OfEndings.class,
            DrillPlayOut.class,
            DrillCommand.OfMistakes.class,
            DrillCommand.OfOpening.class,
            DrillCommand.OfRepertoire.class,
            DrillCommand.ShowResults.class
        })
public final class DrillCommand extends DrillSitting {
    private static final int MOST_GAMES = 10_000;

    @Override
    Topic topic(DrillHistory history, RandomGenerator random, ToolContext context) {
        return history.due().isEmpty() ? Endings.generated(Endings.DEFAULT_EMPTIES, random) : Topic.DUE;
    }

    @Command(name = "endings", description = "Find the one or two moves that keep the win or the draw.")
    static final class OfEndings extends DrillSitting {
        @Parameters(paramLabel = "FILE", description = "Games to take them from (default: new ones).")
        private List<String> files = List.of();

        @Option(names = "--empties", paramLabel = "N", description = "From 4 to 24 (default: ${DEFAULT-VALUE}).")
        private int empties = Endings.DEFAULT_EMPTIES;

        @Override
        Topic topic(DrillHistory history, RandomGenerator random, ToolContext context) {
            if (files.isEmpty()) {
                return Endings.generated(empties, random);
            }
            return Endings.of(empties, sample(files, random, context).iterator());
        }
    }

    @Command(name = "mistakes", description = "Review your games, and find the moves that you missed.")
    static final class OfMistakes extends DrillSitting {
        @Parameters(
                paramLabel = "FILE",
                description =
                        "Your games, as files, folders or zips (default: a session's game, or else the mistakes that are due).")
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
        Topic topic(DrillHistory history, RandomGenerator random, ToolContext context) {
            List<Game> games = new ArrayList<>();
            Optional<Session> played = context.session()
                    .filter(session ->
                            files.isEmpty() && !session.keptLine().moves().isEmpty());
            Mode opponent = played.map(Session::mode).filter(_ -> side == null).orElse(Mode.NONE);
            Consumer<Game> take = game -> {
                if (isUser(game, Color.BLACK) || isUser(game, Color.WHITE)) {
                    Require.inRange("the number of your games", games.size() + 1, 1, MOST_GAMES);
                    games.add(skipped == null ? game : game.withImposedPlies(Require.atLeast("--skip", skipped, 0)));
                }
            };
            played.map(Session::keptLine).ifPresent(take);
            forEachGame(files, context, take);
            if (games.isEmpty() && !files.isEmpty() && !player.isEmpty()) {
                throw new BadInputException("no game has a player with '" + player + "' in the name");
            }
            return new OwnMistakes(
                    games.iterator(), (game, mover) -> !opponent.enginePlays(mover) && isUser(game, mover));
        }

        private boolean isUser(Game game, Color mover) {
            return (side == null || side == mover)
                    && Names.fold(game.info().name(mover)).contains(Names.fold(player));
        }
    }

    @Command(
            name = "opening",
            description = "Play one side of an opening's lines. A file with variations is drilled as a repertoire.")
    static final class OfOpening extends DrillSitting {
        @Parameters(paramLabel = "OPENING", arity = "1..*", description = OpeningSource.SPELLINGS)
        private List<String> opening;

        @Option(names = "--side", paramLabel = "SIDE", description = "Yours: black (the default) or white.")
        private @Nullable Color side;

        @Option(
                names = "--moves",
                paramLabel = "N",
                description = "Your moves in each line (default: ${DEFAULT-VALUE}).")
        private int moves = OpeningLines.DEFAULT_MOVES;

        @Override
        Topic topic(DrillHistory history, RandomGenerator random, ToolContext context) {
            String text = String.join(" ", opening);
            return OpeningSource.treesWithVariations(text)
                    .map(lines -> repertoire(lines, side, false, context))
                    .orElseGet(() -> new OpeningLines(
                            OpeningSource.parse(text), side == null ? Color.BLACK : side, moves, random));
        }
    }

    @Command(name = "repertoire", description = "Play the moves of your own lines, with all their variations.")
    static final class OfRepertoire extends DrillSitting {
        @Parameters(
                paramLabel = "FILE",
                description = "Your lines, as files, folders or zips (default: a session's game).")
        private List<String> files = List.of();

        @Option(
                names = "--side",
                paramLabel = "SIDE",
                description = "Yours: black or white (default: the one with fewer choices in the lines).")
        private @Nullable Color side;

        @Option(names = "--all", description = "Also ask the positions that you know, and that are not due.")
        private boolean asksAll;

        @Override
        Topic topic(DrillHistory history, RandomGenerator random, ToolContext context) {
            List<GameTree> lines = files.isEmpty()
                    ? List.of(context.sessionInPlaceOfFile().keptTree())
                    : withoutStdin(files).stream()
                            .flatMap(name -> RepertoireLines.read(name, context.reporter()::warn).stream())
                            .toList();
            return repertoire(lines, side, asksAll, context);
        }
    }

    @Command(name = "results", description = "Show how you have done, and how many positions are due.")
    static final class ShowResults implements Tool {
        @Mixin
        private DrillSitting.HistoryFlag history;

        @Override
        public Reply run(ToolContext context) {
            DrillHistory all = history.open();
            for (Exercise.Kind kind : Exercise.Kind.values()) {
                context.reporter().show(DrillReplies.Results.of(kind, all));
            }
            return Reply.NONE;
        }
    }

    /** A fair sample, since a collection may hold more games than fit into memory. */
    static List<Game> sample(List<String> files, RandomGenerator random, ToolContext context) {
        List<Game> sample = new ArrayList<>();
        AtomicLong seen = new AtomicLong();
        forEachGame(files, context, game -> {
            long place = random.nextLong(seen.incrementAndGet());
            if (sample.size() < MOST_GAMES) {
                sample.add((int) place, game);
            } else if (place < MOST_GAMES) {
                sample.set((int) place, game);
            }
        });
        return sample;
    }

    private static Topic repertoire(List<GameTree> lines, @Nullable Color side, boolean asksAll, ToolContext context) {
        RepertoireLines topic = new RepertoireLines(lines, Optional.ofNullable(side), asksAll);
        context.reporter().summarize(topic.describe());
        return topic;
    }

    private static List<String> withoutStdin(List<String> files) {
        if (files.contains("-")) {
            throw new BadInputException("cannot read '-' here: stdin carries the answers");
        }
        return files;
    }

    private static void forEachGame(List<String> files, ToolContext context, Consumer<Game> action) {
        context.games(withoutStdin(files))
                .forEach(
                        game -> {
                            context.throwIfStopped();
                            action.accept(game.value().mainLine());
                        },
                        context.reporter()::refuse);
    }
}
