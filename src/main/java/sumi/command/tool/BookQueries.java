package sumi.command.tool;

import java.nio.file.Path;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sumi.board.Color;
import sumi.book.Book;
import sumi.book.BookReport;
import sumi.book.LearnedBook;
import sumi.book.OpeningNames;
import sumi.book.study.BookAccuracy;
import sumi.book.study.BookLines;
import sumi.book.study.BookRepertoire;
import sumi.book.study.LinesToLearn;
import sumi.command.core.ForceOption;
import sumi.command.reply.book.BookMeasures;
import sumi.command.reply.book.BookPage;
import sumi.command.reply.book.BookSummary;
import sumi.engine.BookOptions;
import sumi.game.Game;
import sumi.game.GameCursor;
import sumi.game.GameTree;
import sumi.game.format.FileRecord;
import sumi.game.format.GameFormat;
import sumi.game.format.GameReader;
import sumi.game.format.PositionReader;
import sumi.game.format.Problem;
import sumi.game.format.files.GameFiles;
import sumi.game.format.save.GameSaver;
import sumi.io.BadInputException;
import sumi.io.Require;
import sumi.render.PlainText;
import sumi.render.Reply;

/** The subcommands of {@code book} that only read one. */
final class BookQueries {
    private static final String BOOK_TO_READ =
            "A book of Sumi's, Edax's or Egaroucid's (default: a session's, or the bundled one with what was learned).";
    private static final String PLACE =
            "A game such as f5d6c3, an opening's name or a board (default: the start, or a session's position).";

    private BookQueries() {}

    @Command(name = "show", description = "Show a position's moves in a book: values, draw lines and lines to learn.")
    static final class ShowPosition implements Tool {
        @Parameters(paramLabel = "MOVES", description = PLACE)
        private List<String> moves = List.of();

        @Option(names = "--book", paramLabel = "FILE", description = BOOK_TO_READ)
        private @Nullable Path file;

        @Option(names = "--count-all", description = "Count the lines to learn to the end, however long that takes.")
        private boolean countsAll;

        @Override
        public Reply run(ToolContext context) {
            Book book = file == null && context.session().isPresent()
                    ? context.session().get().engineUnless(context.stop()).book()
                    : read(Optional.ofNullable(file), context);
            return BookPage.of(
                    game(moves, context),
                    book,
                    new LinesToLearn(book, countsAll ? Integer.MAX_VALUE : LinesToLearn.USUAL_EFFORT));
        }
    }

    @Command(
            name = "repertoire",
            description = "Print what one side should learn of a book, as a game with variations.")
    static final class ExportRepertoire implements Tool {
        private static final int USUAL_PLIES = 14;

        @Parameters(index = "0", paramLabel = "SIDE", description = "black or white.")
        private Color side;

        @Parameters(index = "1..*", paramLabel = "MOVES", description = PLACE)
        private List<String> moves = List.of();

        @Option(names = "--book", paramLabel = "FILE", description = BOOK_TO_READ)
        private @Nullable Path file;

        @Option(
                names = "--plies",
                paramLabel = "N",
                description = "End the lines at move N (default: " + USUAL_PLIES + " moves after MOVES).")
        private @Nullable Integer plies;

        @Option(names = "--margin", paramLabel = "DISCS", description = "Answer the replies that lose at most this.")
        private double margin = 2;

        @Option(names = "--to", paramLabel = "FORMAT", description = "sgf or pgn (default: as FILE ends, or sgf).")
        private @Nullable GameFormat format;

        @Option(names = "--save", paramLabel = "FILE", description = "Write it to FILE.")
        private @Nullable Path target;

        @Mixin
        private ForceOption force;

        @Override
        public Reply run(ToolContext context) {
            GameFormat chosen = Optional.ofNullable(format)
                    .or(() -> Optional.ofNullable(target).flatMap(GameFormat::ofFile))
                    .orElse(GameFormat.SGF);
            if (!chosen.keepsAnnotations()) {
                throw new BadInputException("a repertoire has variations, which only SGF and PGN hold");
            }
            Game game = game(moves, context);
            Book book = read(Optional.ofNullable(file), context);
            if (book.moves(game.position()).isEmpty()) {
                throw new BadInputException("the book has no move in this position");
            }
            int played = BookLines.pliesOf(game.position());
            int last = plies == null ? played + USUAL_PLIES : Require.atLeast("--plies", plies, played + 1);
            GameTree tree = new BookRepertoire(book, side, last, BookOptions.checkMargin(margin)).from(game);
            if (target == null) {
                return new PlainText("repertoire", chosen.write(tree));
            }
            new GameSaver()
                    .save(GameCursor.atEndOf(tree), target, Optional.of(chosen), force.overwrite(context.reporter()));
            return new PlainText("saved", target.toString());
        }
    }

    /** A command on a whole book. */
    abstract static class WholeBook implements Tool {
        @Parameters(paramLabel = "FILE", arity = "0..1", description = BOOK_TO_READ)
        private @Nullable Path file;

        @Option(names = "--book", paramLabel = "FILE", description = "The same as FILE.")
        private @Nullable Path named;

        Book book(ToolContext context) {
            return read(Optional.ofNullable(file == null ? named : file), context);
        }
    }

    @Command(name = "export", description = "Print a book's lines as transcripts, the best first.")
    static final class Export extends WholeBook {
        @Option(names = "--plies", paramLabel = "N", description = "Cut the lines off after N moves.")
        private int plies = Long.SIZE;

        @Option(names = "--margin", paramLabel = "DISCS", description = "Leave out moves that lose more than this.")
        private @Nullable Double margin;

        @Override
        public Reply run(ToolContext context) {
            double most = margin == null ? Double.POSITIVE_INFINITY : BookOptions.checkMargin(margin);
            Require.atLeast("--plies", plies, 0);
            BookLines.forEach(book(context), plies, most, (line, last) -> {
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

    @Command(name = "verify", description = "Check a book's checksums, moves and links, and say what it holds.")
    static final class Verify extends WholeBook {
        @Override
        public Reply run(ToolContext context) {
            BookReport report = BookReport.of(book(context));
            if (!report.isSound()) {
                context.reporter().failCheck();
            }
            return new BookSummary(report);
        }
    }

    @Command(name = "measure", description = "Say how a book does on scored positions, and how long it holds games.")
    static final class Measure extends WholeBook {
        @Option(names = "--scores", paramLabel = "FILE", description = "Positions with their true scores.")
        private @Nullable String scores;

        @Option(names = "--games", arity = "1..*", paramLabel = "GAMES", description = GameFiles.DESCRIPTION)
        private List<String> games = List.of();

        @Override
        public Reply run(ToolContext context) {
            if (scores == null && games.isEmpty()) {
                throw new BadInputException("give --scores, --games or both");
            }
            Book book = book(context);
            BookAccuracy accuracy = new BookAccuracy(book);
            if (scores != null) {
                try (PositionReader reader = new PositionReader(context.open(scores))) {
                    reader.forEach(record -> add(record, accuracy, context));
                }
            }
            LongSummaryStatistics held = new LongSummaryStatistics();
            if (!games.isEmpty()) {
                context.games(games)
                        .forEach(
                                game -> {
                                    context.throwIfStopped();
                                    held.accept(book.pliesHeld(game.value().mainLine()));
                                },
                                context.reporter()::refuse);
            }
            return new BookMeasures(accuracy, held);
        }

        private static void add(FileRecord<Problem> record, BookAccuracy accuracy, ToolContext context) {
            context.throwIfStopped();
            switch (record) {
                case FileRecord.Bad<Problem> bad -> context.reporter().refuse(bad.fault());
                case FileRecord.Good<Problem> good ->
                    good.value()
                            .value()
                            .ifPresentOrElse(
                                    value -> accuracy.add(good.value().position(), value.discs(), value.deviation()),
                                    () -> context.reporter()
                                            .refuse(new BadInputException("the position has no score")
                                                    .at(good.place())));
            }
        }
    }

    private static Game game(List<String> words, ToolContext context) {
        String text = String.join(" ", words);
        return text.isBlank()
                ? context.game()
                : OpeningNames.find(text).map(OpeningNames.NamedOpening::game).orElseGet(() -> GameReader.parse(text));
    }

    /** The file alone or, without one, the book that the engine has. */
    private static Book read(Optional<Path> file, ToolContext context) {
        return file.map(Book::open)
                .or(() -> context.session()
                        .map(session -> session.engineOptions().book().read()))
                .orElseGet(() -> LearnedBook.ofUser().over(Book.bundled()));
    }
}
