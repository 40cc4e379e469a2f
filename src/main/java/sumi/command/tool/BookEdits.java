package sumi.command.tool;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sumi.book.BookEditor;
import sumi.book.build.GameCounts;
import sumi.book.build.GrowthPlan;
import sumi.book.format.BookFiles;
import sumi.command.core.ForceOption;
import sumi.command.options.EngineFlags;
import sumi.command.reply.book.BookSummary;
import sumi.engine.EngineOptions;
import sumi.game.format.files.GameFiles;
import sumi.io.Require;
import sumi.io.Shard;
import sumi.render.Numbers;
import sumi.render.Reply;

/** The subcommands of {@code book} that write one. */
final class BookEdits {
    private BookEdits() {}

    /** A command that changes a book. */
    abstract static class Editing implements Tool {
        private static final int HASH_MEGABYTES = 256;

        @Parameters(
                index = "0",
                paramLabel = "FILE",
                description =
                        "The book, which is made if it is missing. The level is by default its own, or 18 for a new one.")
        private Path file;

        @Mixin
        private EngineFlags flags;

        abstract Reply edit(BookEditor editor, ToolContext context);

        @Override
        public Reply run(ToolContext context) {
            int hash = flags.hashMegabytes(EngineOptions.hashThatFits(HASH_MEGABYTES));
            Consumer<String> progress = context.stoppingReporter()::showProgress;
            try (BookEditor editor =
                    new BookEditor(file, flags.settings().level(), flags.weights(), hash, flags.threads(), progress)) {
                return edit(editor, context);
            }
        }
    }

    @Command(name = "build", description = "Grow a book where it is most in doubt. Run it again to go on.")
    static final class Build extends Editing {
        @Option(names = "--positions", required = true, paramLabel = "N", description = "Stop once it has N positions.")
        private int positions;

        @Option(names = "--plies", paramLabel = "N", description = "Go at most N moves into the game (default: 30).")
        private int plies = 30;

        @Option(
                names = "--games",
                arity = "1..*",
                paramLabel = "GAMES",
                description = "First add the positions that recur in these games, the commonest first.")
        private List<String> games = List.of();

        @Option(names = "--min-games", paramLabel = "N", description = "A position recurs if N games reach it.")
        private int leastGames = 2;

        @Option(
                names = "--round",
                paramLabel = "N",
                description = "Add N positions a round (default: a fiftieth of the book, from 4 to 512).")
        private @Nullable Integer roundSize;

        @Option(names = "--rounds", paramLabel = "N", description = "Stop after N rounds.")
        private @Nullable Integer rounds;

        @Option(
                names = "--shard",
                paramLabel = "K/N",
                description = "Only do the K-th of N shares of the next round's searches.")
        private @Nullable Shard shard;

        @Override
        Reply edit(BookEditor editor, ToolContext context) {
            GrowthPlan plan = new GrowthPlan(
                    Require.atLeast("--positions", positions, 1),
                    Require.atLeast("--plies", plies, 0),
                    new GameCounts(),
                    Require.atLeast("--min-games", leastGames, 1),
                    Optional.ofNullable(roundSize).map(size -> Require.atLeast("--round", size, 1)),
                    rounds == null ? Integer.MAX_VALUE : Require.atLeast("--rounds", rounds, 0));
            if (!games.isEmpty()) {
                context.games(games)
                        .forEach(
                                game -> {
                                    context.throwIfStopped();
                                    plan.seeds()
                                            .add(GameCounts.opening(game.value().mainLine(), plies));
                                },
                                context.reporter()::refuse);
            }
            if (shard == null) {
                return new BookSummary(editor.grow(plan), editor.nodes());
            }
            int searched = editor.searchShare(plan, shard);
            long nodes = editor.nodes();
            return Reply.of(
                    "Shard " + shard + " searched " + Numbers.counted(searched, "position"),
                    json -> json.put("searched", searched).put("nodes", nodes));
        }
    }

    @Command(name = "add", description = "Search the positions of games, and add them to a book.")
    static final class Add extends Editing {
        @Parameters(index = "1..*", arity = "1..*", paramLabel = "GAMES", description = GameFiles.DESCRIPTION)
        private List<String> sources;

        @Option(names = "--plies", paramLabel = "N", description = "Add only the first N moves of each game.")
        private int plies = Long.SIZE;

        @Override
        Reply edit(BookEditor editor, ToolContext context) {
            GameFiles files = context.games(sources);
            return new BookSummary(
                    editor.add(
                            add -> files.forEach(
                                    game -> add.accept(game.value().mainLine()), context.reporter()::refuse),
                            Require.atLeast("--plies", plies, 0)),
                    editor.nodes());
        }
    }

    @Command(name = "merge", description = "Add other books to a book, keeping the deeper search of each position.")
    static final class Merge extends Editing {
        @Parameters(
                index = "1..*",
                arity = "1..*",
                paramLabel = "OTHER",
                description = "The books to add: Sumi's, Edax's or Egaroucid's.")
        private List<Path> others;

        @Override
        Reply edit(BookEditor editor, ToolContext context) {
            return new BookSummary(editor.merge(others), editor.nodes());
        }
    }

    @Command(name = "convert", description = "Write a book in Sumi's, Edax's or Egaroucid's format.")
    static final class Convert implements Tool {
        @Parameters(index = "0", paramLabel = "IN", description = "The book, in any of the three.")
        private Path from;

        @Parameters(index = "1", paramLabel = "OUT", description = "The new file: a .book, a .dat or an .egbk3.")
        private Path to;

        @Mixin
        private ForceOption force;

        @Override
        public Reply run(ToolContext context) {
            context.reporter().showProgress("converting " + from);
            int positions = BookFiles.convert(from, to, force.overwrite(context.reporter()));
            return Reply.of(
                    "Wrote " + Numbers.counted(positions, "position") + " to " + to,
                    json -> json.put("positions", positions).put("file", to.toString()));
        }
    }
}
