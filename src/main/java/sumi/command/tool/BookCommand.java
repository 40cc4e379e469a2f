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
import sumi.book.Book;
import sumi.book.BookEditor;
import sumi.book.BookLines;
import sumi.book.BookReport;
import sumi.book.LearnedBook;
import sumi.book.Negamax;
import sumi.book.OpeningNames;
import sumi.command.options.EngineFlags;
import sumi.command.reply.BookPage;
import sumi.command.reply.BookSummary;
import sumi.engine.BookOptions;
import sumi.engine.EngineOptions;
import sumi.game.Game;
import sumi.game.format.GameReader;
import sumi.game.format.files.GameFiles;
import sumi.io.Require;
import sumi.render.Reply;

@Command(
        name = "book",
        description = "Build, extend and read opening books. Alone, it is 'book show'.",
        subcommands = {
            BookCommand.ShowPosition.class,
            BookCommand.Export.class,
            BookCommand.Build.class,
            BookCommand.Add.class,
            BookCommand.Merge.class,
            BookCommand.Verify.class
        })
public final class BookCommand implements Tool {
    private static final String BOOK_TO_READ =
            "The book (default: a session's, or the bundled one with what was learned).";

    @Override
    public Reply run(ToolContext context) {
        return new ShowPosition().run(context);
    }

    @Command(name = "show", description = "Show a position's moves, values and lines in a book.")
    static final class ShowPosition implements Tool {
        @Parameters(
                paramLabel = "MOVES",
                description = "A game such as f5d6c3, or a board (default: the start, or a session's position).")
        private List<String> moves = List.of();

        @Option(names = "--book", paramLabel = "FILE", description = BOOK_TO_READ)
        private @Nullable Path file;

        @Override
        public Reply run(ToolContext context) {
            String text = String.join(" ", moves);
            Game game = text.isBlank() ? context.game() : GameReader.parse(text);
            Negamax values = file == null && context.session().isPresent()
                    ? context.session().get().engineUnless(context.stop()).bookValues()
                    : new Negamax(read(Optional.ofNullable(file), context));
            return new BookPage(game, values);
        }
    }

    /** A command on a whole book. */
    abstract static class Reading implements Tool {
        @Parameters(paramLabel = "FILE", arity = "0..1", description = BOOK_TO_READ)
        private @Nullable Path file;

        @Option(names = "--book", paramLabel = "FILE", description = "The same as FILE.")
        private @Nullable Path named;

        Optional<Path> file() {
            return Optional.ofNullable(file == null ? named : file);
        }
    }

    @Command(name = "export", description = "Print a book's lines as transcripts, the best first.")
    static final class Export extends Reading {
        @Option(names = "--plies", paramLabel = "N", description = "Cut the lines off after N moves.")
        private int plies = Long.SIZE;

        @Option(names = "--margin", paramLabel = "DISCS", description = "Leave out moves that lose more than this.")
        private @Nullable Double margin;

        @Override
        public Reply run(ToolContext context) {
            double most = margin == null ? Double.POSITIVE_INFINITY : BookOptions.checkMargin(margin);
            Require.atLeast("--plies", plies, 0);
            BookLines.forEach(read(file(), context), plies, most, (line, last) -> {
                context.throwIfStopped();
                context.reporter()
                        .show(Reply.of(
                                line.transcript(),
                                json -> json.put("moves", line.transcript())
                                        .putScore("score", -last.discs(), last.exact())
                                        .put(
                                                "opening",
                                                OpeningNames.latest(line.positions())
                                                        .orElse(null))));
            });
            return Reply.NONE;
        }
    }

    @Command(name = "verify", description = "Check a book's checksum, moves and links, and say what it holds.")
    static final class Verify extends Reading {
        @Override
        public Reply run(ToolContext context) {
            BookReport report = file().map(BookReport::of).orElseGet(() -> BookReport.of(read(file(), context)));
            if (!report.isSound()) {
                context.reporter().failCheck();
            }
            return new BookSummary(report);
        }
    }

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

        abstract BookReport edit(BookEditor editor, ToolContext context);

        @Override
        public Reply run(ToolContext context) {
            int hash = flags.hashMegabytes(EngineOptions.hashThatFits(HASH_MEGABYTES));
            Consumer<String> progress = context.stoppingReporter()::showProgress;
            try (BookEditor editor =
                    new BookEditor(file, flags.settings().level(), flags.weights(), hash, flags.threads(), progress)) {
                return new BookSummary(edit(editor, context));
            }
        }
    }

    @Command(name = "build", description = "Grow a book along its likeliest lines. Run it again to resume.")
    static final class Build extends Editing {
        @Option(names = "--positions", required = true, paramLabel = "N", description = "Stop once it has N positions.")
        private int positions;

        @Option(names = "--plies", paramLabel = "N", description = "Go at most N moves into the game (default: 30).")
        private int plies = 30;

        @Override
        BookReport edit(BookEditor editor, ToolContext context) {
            return editor.grow(Require.atLeast("--positions", positions, 1), Require.atLeast("--plies", plies, 0));
        }
    }

    @Command(name = "add", description = "Search the positions of games, and add them to a book.")
    static final class Add extends Editing {
        @Parameters(index = "1..*", arity = "1..*", paramLabel = "GAMES", description = GameFiles.DESCRIPTION)
        private List<String> sources;

        @Option(names = "--plies", paramLabel = "N", description = "Add only the first N moves of each game.")
        private int plies = Long.SIZE;

        @Override
        BookReport edit(BookEditor editor, ToolContext context) {
            GameFiles files = context.games(sources);
            return editor.add(
                    add -> files.forEach(game -> add.accept(game.value().mainLine()), context.reporter()::refuse),
                    Require.atLeast("--plies", plies, 0));
        }
    }

    @Command(name = "merge", description = "Add other books to a book, keeping the deeper search of each position.")
    static final class Merge extends Editing {
        @Parameters(index = "1..*", arity = "1..*", paramLabel = "OTHER", description = "The books to add.")
        private List<Path> others;

        @Override
        BookReport edit(BookEditor editor, ToolContext context) {
            return editor.merge(others);
        }
    }

    /** The file alone or, without one, the book that the engine has. */
    private static Book read(Optional<Path> file, ToolContext context) {
        return file.map(Book::read)
                .or(() -> context.session()
                        .map(session -> session.engineOptions().book().read()))
                .orElseGet(() -> LearnedBook.ofUser().over(Book.bundled()));
    }
}
