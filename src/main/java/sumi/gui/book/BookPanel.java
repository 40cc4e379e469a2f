package sumi.gui.book;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;
import sumi.board.Color;
import sumi.board.Position;
import sumi.book.Book;
import sumi.book.OpeningNames;
import sumi.book.study.BookRepertoire;
import sumi.book.study.LinesToLearn;
import sumi.game.Game;
import sumi.game.GameCursor;
import sumi.game.GameInfo;
import sumi.game.GameTree;
import sumi.gui.analysis.LineWords;
import sumi.gui.book.BookRows.BookRow;
import sumi.gui.control.GameController;
import sumi.gui.database.CurrentDatabase;
import sumi.gui.dialog.Dialogs;
import sumi.gui.engine.MoveScore;
import sumi.gui.engine.OwnEngine;
import sumi.gui.files.FileActions;
import sumi.gui.parts.Choice;
import sumi.gui.parts.Controls;
import sumi.gui.parts.Ink;
import sumi.gui.parts.JobThread;
import sumi.gui.parts.Layouts;
import sumi.gui.parts.Sheet;
import sumi.gui.parts.SheetView;
import sumi.gui.parts.Type;
import sumi.gui.practice.Drills;
import sumi.render.Numbers;
import sumi.search.StopSignal;

/** The Book tab: each book move with its value, its games and its lines to learn, which can be opened or drilled. */
public final class BookPanel {
    /** How far from the shown position the lines to learn are followed. */
    private static final int PLIES_TO_LEARN = 16;

    private final GameController controller;
    private final LineWords lines;
    private final FileActions files;
    private final Dialogs dialogs;
    private final OwnEngine sumi;
    private final CurrentDatabase database;
    private final JobThread thread;
    private final SheetView view;
    private final Choice<Color> side =
            new Choice<>("Whose lines to learn", List.of(Color.values()), color -> "As " + color);
    private final JComponent panel;

    private Optional<Path> otherBook = Optional.empty();
    private List<Object> asked = List.of();
    private @Nullable BookRows shown;
    private String fault = "";

    /** Only the tab's thread touches it. */
    private @Nullable OpenBook open;

    private record OpenBook(Optional<Path> file, Book book, LinesToLearn lines) {}

    public BookPanel(
            LineWords lines,
            FileActions files,
            Dialogs dialogs,
            OwnEngine sumi,
            CurrentDatabase database,
            Drills drills,
            Executor window) {
        this.controller = lines.controller();
        this.lines = lines;
        this.files = files;
        this.dialogs = dialogs;
        this.sumi = sumi;
        this.database = database;
        thread = new JobThread("book", window, cause -> {
            fault = cause;
            refresh();
        });
        view = lines.view("Book");
        side.onChoice(_ -> refresh());
        JButton openLines = Controls.button("Open Lines", () -> {
            int ply = controller.cursor().ply();
            withLines(tree -> files.open(GameCursor.atEndOf(tree).goTo(ply)));
        });
        JButton drill = Controls.button("Drill Them", () -> withLines(tree -> drills.learn(tree, side.value())));
        panel = Layouts.column(null, Layouts.scrolled(view), Layouts.grid(3, side, openLines, drill));
    }

    public JComponent component() {
        return panel;
    }

    /** The book is asked only if the question is another. */
    public void refresh() {
        Position position = controller.cursor().position();
        Color learner = side.value();
        Optional<Path> file = otherBook;
        Path games = database.path();
        List<Object> question = List.of(position, learner, file, database.changes());
        if (!question.equals(asked)) {
            asked = question;
            fault = "";
            thread.start((stop, window) -> {
                OpenBook book = book(file, stop);
                BookRows rows = BookRows.of(position, book.book, book.lines, learner, games);
                window.execute(() -> {
                    shown = rows;
                    refresh();
                });
            });
        }
        view.display(this::write);
    }

    private OpenBook book(Optional<Path> file, StopSignal stop) {
        if (open == null || !open.file.equals(file)) {
            Book book = file.map(Book::open).orElseGet(() -> sumi.book(stop));
            open = new OpenBook(file, book, new LinesToLearn(book));
        }
        return open;
    }

    private void withLines(Consumer<GameTree> use) {
        Game start = controller.cursor().game().withInfo(GameInfo.NONE);
        int plies = Position.START.empties() - start.position().empties() + PLIES_TO_LEARN;
        Color learner = side.value();
        Optional<Path> file = otherBook;
        thread.start((stop, window) -> {
            GameTree tree = new BookRepertoire(book(file, stop).book, learner, plies, BookRepertoire.BEST).from(start);
            window.execute(() -> use.accept(tree));
        });
    }

    private void write(Sheet sheet) {
        writeTitle(sheet);
        if (!fault.isEmpty()) {
            sheet.paragraph(fault, Ink.BLUNDER);
        } else if (shown != null && shown.position().equals(controller.cursor().position())) {
            writeRows(sheet, shown.rows());
        }
    }

    private void writeTitle(Sheet sheet) {
        String source = otherBook.map(file -> file.getFileName() + " ×").orElse("Other book…");
        double width = Type.SMALL.widthOf(source) + 8;
        sheet.row();
        sheet.cell(
                OpeningNames.latestIn(controller.cursor().game().positions())
                        .map(BookPanel::title)
                        .orElse("Opening book"),
                Type.STRONG,
                sheet.width() - width);
        sheet.cell(source, Type.SMALL, width).ink(Ink.ACCENT).onClick(() -> {
            otherBook = otherBook.isPresent() ? Optional.empty() : dialogs.fileToOpen();
            shown = null;
            asked = List.of();
            refresh();
        });
    }

    /** With the Japanese name, if the system has its letters. */
    private static String title(OpeningNames.NamedOpening opening) {
        return Type.STRONG.font().canDisplayUpTo(opening.bothNames()) < 0 ? opening.bothNames() : opening.name();
    }

    private void writeRows(Sheet sheet, List<BookRow> rows) {
        if (rows.isEmpty()) {
            sheet.paragraph("The book does not have this position.", Ink.QUIET);
            return;
        }
        sheet.row(Sheet.TEXT_ROW, 0);
        sheet.cell("For " + controller.cursor().position().toMove(), Type.SMALL, 91)
                .right()
                .ink(Ink.QUIET);
        sheet.cell("Error", Type.SMALL, 44).right().ink(Ink.QUIET).tip("One standard deviation, in discs");
        sheet.cell("Games", Type.SMALL, 56).right().ink(Ink.QUIET).tip("In your database, or else in the book");
        sheet.cell("To learn", Type.SMALL, 58)
                .right()
                .ink(Ink.QUIET)
                .tip("The lines that " + side.value() + " must know after this move");
        for (BookRow row : rows) {
            double loss =
                    rows.getFirst().score().line().score() - row.score().line().score();
            sheet.row();
            lines.previewing(
                            sheet.behind(sheet.width(), () -> writeRow(sheet, row, loss)),
                            row.score().line().pv())
                    .onClick(() -> files.explore(row.score().move()));
        }
    }

    private void writeRow(Sheet sheet, BookRow row, double loss) {
        MoveScore score = row.score();
        lines.move(sheet, score.move());
        sheet.tab(37);
        sheet.cell(score.text(), Type.STRONG, 54).chip(Ink.ofLoss(loss));
        String error = score.line().exact() ? "exact" : "±" + Numbers.decimal(score.error(), 1);
        sheet.cell(error, Type.SMALL, 44).right().ink(Ink.QUIET);
        sheet.cell(Numbers.grouped(row.games()), Type.BODY, 56).right();
        sheet.cell(row.linesToLearn().toString(), Type.BODY, 58).right();
        sheet.tab(sheet.width() - sheet.room() + 8);
        if (row.isDraw()) {
            sheet.word("draw", Type.SMALL).ink(Ink.ACCENT).tip("A draw line");
        }
        Stream.of(row.opening().split(" ", -1))
                .filter(word -> !word.isEmpty())
                .forEach(word -> sheet.word(word, Type.SMALL));
    }
}
