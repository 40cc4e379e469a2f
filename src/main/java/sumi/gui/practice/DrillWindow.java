package sumi.gui.practice;

import com.formdev.flatlaf.util.UIScale;
import java.awt.GridLayout;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Executor;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import sumi.board.Move;
import sumi.engine.EngineOptions;
import sumi.gui.board.BoardView;
import sumi.gui.dialog.Dialogs;
import sumi.gui.engine.SpareEngine;
import sumi.gui.parts.Controls;
import sumi.gui.parts.Ink;
import sumi.gui.parts.Layouts;
import sumi.gui.parts.ScoreText;
import sumi.gui.parts.SheetView;
import sumi.gui.parts.Type;

/** Drills in a window of their own, with an engine of their own, so that the game in the main window goes on. */
final class DrillWindow {
    private final SpareEngine engine;
    private final BoardView board = new BoardView(480, this::click);
    private final SheetView text = new SheetView("Question");
    private final JPanel buttons = Layouts.clear(new GridLayout(1, 0, UIScale.scale(Layouts.GAP), 0));
    private DrillPrompt prompt = DrillPrompt.notice("Choose what to practise, and press Start.");

    DrillWindow(EngineOptions options, Executor window) {
        engine = new SpareEngine(options, window, fault -> show(DrillPrompt.notice(fault)));
    }

    /** Returns at once. */
    DrillController open(Dialogs dialogs, TopicChoice choice, Path results) {
        DrillController controller = new DrillController(engine, results, this::show);
        JButton start = Controls.button("Start", () -> choice.start(controller));
        JComponent side = Layouts.card(Layouts.column(null, Layouts.scrolled(text), buttons));
        JComponent content = Layouts.column(
                Layouts.row(null, choice.component(), start),
                Layouts.row(null, board, Layouts.sized(side, 330, 0)),
                null);
        show(prompt);
        dialogs.open("Drill", content, engine::close);
        return controller;
    }

    private void click(Move square) {
        prompt.onSquare().accept(square);
    }

    private void show(DrillPrompt next) {
        prompt = next;
        next.scene().ifPresent(board::display);
        text.display(sheet -> {
            sheet.paragraph(ScoreText.typeset(next.headline()), Type.STRONG, 0, row -> row.ink(next.ink()));
            next.details().lines().filter(line -> !line.isEmpty()).forEach(line -> {
                sheet.gap(8);
                sheet.paragraph(ScoreText.typeset(line), Ink.TEXT);
            });
        });
        buttons.removeAll();
        for (DrillPrompt.Reaction reaction : next.buttons()) {
            JButton button = Controls.button(reaction.label(), reaction.effect());
            buttons.add(button);
            // Else Enter would press Start again.
            button.setFocusable(true);
            button.requestFocusInWindow();
            Optional.ofNullable(button.getRootPane()).ifPresent(root -> root.setDefaultButton(button));
        }
        buttons.revalidate();
        buttons.repaint();
    }
}
