package sumi.gui.game;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import org.jspecify.annotations.Nullable;
import sumi.board.Color;
import sumi.board.Position;
import sumi.game.Game;
import sumi.game.GameCursor;
import sumi.game.GameInfo;
import sumi.game.LineEdit;
import sumi.game.Result;
import sumi.game.WrittenGame;
import sumi.game.WrittenMove;
import sumi.game.format.GameField;
import sumi.game.format.GameReader;
import sumi.gui.board.BoardView;
import sumi.gui.board.Scene;
import sumi.gui.control.GameController;
import sumi.gui.dialog.Dialogs;
import sumi.gui.engine.SpareEngine;
import sumi.gui.files.FileActions;
import sumi.gui.parts.Controls;
import sumi.gui.parts.Ink;
import sumi.gui.parts.Layouts;
import sumi.gui.parts.Sheet;
import sumi.gui.parts.SheetView;
import sumi.gui.parts.Type;
import sumi.io.BadInputException;
import sumi.render.Faults;
import sumi.render.Numbers;
import sumi.repair.RepairedGame;
import sumi.repair.Repairer;

/** A window in which a scoresheet is copied and checked. If it is wrong, the likeliest true games are offered. */
public final class ScoresheetWindow {
    private static final int MOST_REPAIRS = 5;

    private final GameController controller;
    private final FileActions files;
    private final Dialogs dialogs;
    private final SpareEngine engine;
    private final JTextArea moves = Controls.area("Moves", 5);
    private final BoardView board = new BoardView(340, _ -> {});
    private final SheetView findings = new SheetView("Repairs");
    private final JButton repair = Controls.button("Find Repairs", this::findRepairs);
    private final JButton accept = Controls.button("Open the Game", this::accept);

    private Position start = Position.START;
    private GameInfo info = GameInfo.NONE;
    private GameForm form = new GameForm(GameCursor.atEndOf(Game.NEW));
    private Runnable close = () -> {};

    /** The place in the main window that is being repaired, if any. */
    private @Nullable GameCursor origin;

    private @Nullable WrittenGame written;
    private List<RepairedGame> repairs = List.of();
    private int chosen;

    public ScoresheetWindow(GameController controller, FileActions files, Dialogs dialogs, Executor window) {
        this.controller = controller;
        this.files = files;
        this.dialogs = dialogs;
        engine = new SpareEngine(controller.session().engineOptions(), window, fault -> say(fault, Ink.BLUNDER));
    }

    public void openBlank() {
        open(WrittenGame.of(Game.NEW));
    }

    /** The game that is chosen takes the place of the shown line, and the rest of the game stays. */
    public void openOnShownGame() {
        origin = controller.cursor();
        accept.setText("Use This Game");
        open(WrittenGame.of(origin));
    }

    public void open(WrittenGame sheet) {
        start = sheet.start();
        info = sheet.info();
        form = new GameForm(GameCursor.atEndOf(Game.startingAt(start).withInfo(info)));
        moves.setText(sheet.moves().stream().map(WrittenMove::toString).collect(Collectors.joining(" ")));
        Controls.onEdit(moves, this::check);
        Controls.onEdit(form.field(GameField.RESULT), this::check);
        check();
        JComponent fields = Layouts.column(
                form.component(),
                Layouts.titled("Moves; write ?? or f? for one that you cannot read", new JScrollPane(moves)),
                null);
        JComponent content = Layouts.column(
                Layouts.row(null, Layouts.sized(fields, 440, 0), board),
                Layouts.sized(Layouts.card(Layouts.scrolled(findings)), 0, 170),
                Layouts.row(null, Layouts.line(0, repair), accept));
        String first = moves.getText();
        BooleanSupplier mayClose = () -> moves.getText().equals(first)
                || dialogs.ask("Scoresheet", Controls.message("Discard the moves that you have typed?"), "Discard");
        close = dialogs.open("Scoresheet", content, mayClose, engine::close);
        if (!sheet.moves().isEmpty()) {
            findRepairs();
        }
    }

    private void check() {
        engine.stop();
        repairs = List.of();
        written = null;
        try {
            written = moves.getText().isBlank() ? null : read();
            if (written == null) {
                say("Type or paste the moves. With the result, a slip of the pen is found more surely.", Ink.QUIET);
            } else {
                show(written.replay());
            }
        } catch (BadInputException fault) {
            say(Faults.describe(fault), Ink.BLUNDER);
        }
        repair.setEnabled(written != null);
        accept.setEnabled(written != null);
    }

    private WrittenGame read() {
        String text = moves.getText();
        WrittenGame sheet = GameReader.written(start.equals(Position.START) ? text : start + " " + text);
        String result = form.field(GameField.RESULT).getText();
        return result.isBlank() ? sheet : sheet.withResult(GameField.parseResult(result));
    }

    private void show(WrittenGame.Replay replay) {
        Game game = replay.game();
        showOnBoard(game);
        Optional<Result> counted = Result.onBoard(game.position());
        String count =
                game.position().count(Color.BLACK) + "-" + game.position().count(Color.WHITE);
        if (!replay.rest().isEmpty()) {
            say(
                    "It goes wrong at " + replay.fault() + ". The slip may be earlier: Find Repairs looks for it.",
                    Ink.BLUNDER);
        } else if (counted.isPresent()
                && game.info().result() != null
                && !counted.get().equals(game.info().result())) {
            say("All the moves are legal, but they end " + count + ", which is not the result.", Ink.MISTAKE);
        } else {
            String state = counted.isPresent()
                    ? "the game ends " + count
                    : game.position().toMove() + " is to move";
            say(Numbers.counted(game.moveNumbers().size(), "legal move") + ", and " + state + ".", Ink.BEST);
        }
    }

    private void findRepairs() {
        WrittenGame sheet = written;
        if (sheet != null) {
            say("Looking for the game that was played…", Ink.QUIET);
            engine.start((spare, stop, window) -> {
                List<RepairedGame> found = new Repairer(spare).repair(sheet, MOST_REPAIRS, stop);
                window.execute(() -> {
                    repairs = found;
                    findings.display(this::writeRepairs);
                    choose(0);
                });
            });
        }
    }

    private void writeRepairs(Sheet sheet) {
        sheet.paragraph("The likeliest games:", Ink.QUIET);
        for (int index = 0; index < repairs.size(); index++) {
            int own = index;
            RepairedGame game = repairs.get(index);
            sheet.row();
            sheet.behind(sheet.width(), () -> {
                        sheet.cell("", Type.BODY, 3);
                        sheet.cell(game.describeProbability(), Type.STRONG, 76).chip(own == 0 ? Ink.BEST : Ink.QUIET);
                        sheet.cell(GameField.RESULT.of(GameCursor.atEndOf(game.game())), Type.BODY, 60)
                                .centred()
                                .ink(Ink.QUIET);
                        sheet.tab(sheet.width() - sheet.room());
                        Stream.of(game.describe().split("(?<=;) ", -1)).forEach(part -> sheet.word(part, Type.BODY));
                    })
                    .key(own)
                    .onClick(() -> choose(own));
        }
    }

    /** The board shows the game up to its first correction. */
    private void choose(int index) {
        chosen = index;
        findings.select(index);
        RepairedGame repaired = repairs.get(index);
        Game game = repaired.game();
        showOnBoard(repaired.corrections().stream()
                .findFirst()
                .map(first -> game.afterMove(
                        Math.min(first.number(), game.moveNumbers().size())))
                .orElse(game));
    }

    private void showOnBoard(Game game) {
        board.display(
                new Scene(game.position(), 0, game.lastSquare().bit(), 0, 0, List.of(), game.moveNumbers(), Set.of()));
    }

    /** Without a repair, the moves from the first bad one on wait at the line's end. */
    private void accept() {
        WrittenGame sheet =
                repairs.isEmpty() ? written : WrittenGame.of(repairs.get(chosen).game());
        if (sheet == null) {
            return;
        }
        boolean inPlace =
                origin != null && origin.tree().equals(controller.cursor().tree());
        GameCursor old = origin != null && sheet.start().equals(start)
                ? origin
                : GameCursor.atEndOf(Game.startingAt(sheet.start()).withInfo(info));
        LineEdit edit = LineEdit.rewrite(old, sheet);
        if (form.field(GameField.RESULT).getText().isBlank()) {
            form.field(GameField.RESULT).setText(GameField.RESULT.of(edit.cursor()));
        }
        GameCursor place = form.applyTo(edit.cursor());
        Runnable done = () -> {
            controller.apply(new LineEdit(place, edit.waiting(), edit.fault()));
            close.run();
        };
        if (inPlace) {
            done.run();
        } else {
            files.enter(place.tree(), done);
        }
    }

    private void say(String text, Ink ink) {
        findings.display(sheet -> sheet.paragraph(text, ink));
    }
}
