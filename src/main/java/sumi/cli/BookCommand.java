package sumi.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sumi.analysis.GameFiles;
import sumi.book.Book;
import sumi.book.BookEditor;
import sumi.book.BookLines;
import sumi.book.BookReport;
import sumi.book.LearnedBook;
import sumi.book.Negamax;
import sumi.cli.options.BookFlags;
import sumi.command.reply.BookLine;
import sumi.command.reply.BookPage;
import sumi.command.reply.BookSummary;
import sumi.engine.BookOptions;
import sumi.game.Game;
import sumi.game.format.GameReader;
import sumi.io.Require;

/** {@code sumi book}. */
@Command(
        name = "book",
        description = "Build, extend and read opening books.",
        subcommands = {
            BookCommand.ShowPosition.class,
            BookCommand.Export.class,
            BookCommand.Build.class,
            BookCommand.Add.class,
            BookCommand.Merge.class,
            BookCommand.Verify.class
        })
final class BookCommand {
    private static final String BOOK_TO_READ = "The book (default: the bundled one, with what was learned).";
    private static final String BOOK_TO_CHANGE = "The book, which is made if it is missing.";

    @Command(name = "show", description = "Show a position's moves in a book.")
    static final class ShowPosition implements Callable<Integer> {
        @Parameters(
                paramLabel = "MOVES",
                arity = "0..*",
                description = "A game such as f5d6c3, or a board (default: the start).")
        private List<String> moves = List.of();

        @Option(names = "--book", paramLabel = "FILE", description = BOOK_TO_READ)
        private @Nullable Path file;

        @Mixin
        private OutputFlags output;

        @Override
        public Integer call() {
            String text = String.join(" ", moves);
            Game game = text.isBlank() ? Game.NEW : GameReader.parse(text);
            return output.run(out -> out.show(new BookPage(game, new Negamax(read(Optional.ofNullable(file))))));
        }
    }

    @Command(name = "export", description = "Print a book's lines as transcripts, the best first.")
    static final class Export implements Callable<Integer> {
        @Mixin
        private BookArgument book;

        @Option(names = "--plies", paramLabel = "N", description = "Cut the lines off after N moves.")
        private int plies = Long.SIZE;

        @Option(names = "--margin", paramLabel = "DISCS", description = "Leave out moves that lose more than this.")
        private @Nullable Double margin;

        @Mixin
        private OutputFlags output;

        @Override
        public Integer call() {
            double most = margin == null ? Double.POSITIVE_INFINITY : BookOptions.checkMargin(margin);
            checkPlies(plies);
            return output.run(out -> BookLines.forEach(
                    read(book.file()), plies, most, (line, last) -> out.show(new BookLine(line, last))));
        }
    }

    @Command(name = "build", description = "Grow a book along its likeliest lines. Run it again to resume.")
    static final class Build implements Callable<Integer> {
        @Parameters(paramLabel = "FILE", description = BOOK_TO_CHANGE)
        private Path file;

        @Option(names = "--positions", required = true, paramLabel = "N", description = "Stop once it has N positions.")
        private int positions;

        @Option(names = "--plies", paramLabel = "N", description = "Go at most N moves into the game (default: 30).")
        private int plies = 30;

        @Mixin
        private BookFlags flags;

        @Mixin
        private OutputFlags output;

        @Override
        public Integer call() {
            Require.atLeast("--positions", positions, 1);
            checkPlies(plies);
            return output.run(out -> edit(file, flags, out, editor -> editor.grow(positions, plies)));
        }
    }

    @Command(name = "add", description = "Search the positions of games, and add them to a book.")
    static final class Add implements Callable<Integer> {
        @Parameters(index = "0", paramLabel = "FILE", description = BOOK_TO_CHANGE)
        private Path file;

        @Parameters(
                index = "1..*",
                arity = "1..*",
                paramLabel = "GAMES",
                description = "Transcripts, GGF, SGF, PGN or WTHOR; - for stdin.")
        private List<String> sources;

        @Option(names = "--plies", paramLabel = "N", description = "Add only the first N moves of each game.")
        private int plies = Long.SIZE;

        @Mixin
        private BookFlags flags;

        @Mixin
        private OutputFlags output;

        @Override
        public Integer call() {
            checkPlies(plies);
            return output.run(out -> {
                GameFiles files = new GameFiles(sources, output.streams().in(), out);
                Consumer<Consumer<Game>> games = add -> files.forEach((record, _) -> add.accept(record.value()));
                edit(file, flags, out, editor -> editor.add(games, plies));
            });
        }
    }

    @Command(name = "merge", description = "Add other books to a book, keeping the deeper search of each position.")
    static final class Merge implements Callable<Integer> {
        @Parameters(index = "0", paramLabel = "FILE", description = BOOK_TO_CHANGE)
        private Path file;

        @Parameters(index = "1..*", arity = "1..*", paramLabel = "OTHER", description = "The books to add.")
        private List<Path> others;

        @Mixin
        private BookFlags flags;

        @Mixin
        private OutputFlags output;

        @Override
        public Integer call() {
            return output.run(out -> edit(file, flags, out, editor -> editor.merge(others)));
        }
    }

    @Command(name = "verify", description = "Check a book's checksum, moves and links, and say what it holds.")
    static final class Verify implements Callable<Integer> {
        @Mixin
        private BookArgument book;

        @Mixin
        private OutputFlags output;

        @Override
        public Integer call() {
            BookReport report = book.file().map(BookReport::of).orElseGet(() -> BookReport.of(read(Optional.empty())));
            return output.run(out -> {
                out.show(new BookSummary(report));
                out.worsenStatus(report.isSound() ? ExitStatus.SUCCESS : ExitStatus.CHECK_FAILED);
            });
        }
    }

    /** A book that is named after the subcommand, or by {@code --book} before it. */
    static final class BookArgument {
        @Spec(Spec.Target.MIXEE)
        private CommandSpec command;

        @Parameters(paramLabel = "FILE", arity = "0..1", description = BOOK_TO_READ)
        private @Nullable Path file;

        Optional<Path> file() {
            return Optional.ofNullable(file).or(RootCommand.of(command).flags()::bookFile);
        }
    }

    /** The file alone or, without one, the book that engines have by default. */
    private static Book read(Optional<Path> file) {
        return file.map(Book::read).orElseGet(() -> LearnedBook.ofUser().over(Book.bundled()));
    }

    private static void edit(Path file, BookFlags flags, Output out, Function<BookEditor, BookReport> change) {
        try (BookEditor editor = flags.editor(file, out::showProgress)) {
            out.show(new BookSummary(change.apply(editor)));
        }
    }

    private static void checkPlies(int plies) {
        Require.atLeast("--plies", plies, 0);
    }
}
