package sumi.gui;

import com.formdev.flatlaf.ui.FlatEmptyBorder;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.event.KeyEvent;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import javax.swing.JToolBar;
import javax.swing.KeyStroke;
import sumi.board.Move;
import sumi.board.Position;
import sumi.book.OpeningNames;
import sumi.game.Game;
import sumi.gui.GameController.Activity;
import sumi.gui.engine.MoveScore;
import sumi.gui.parts.BoardView;
import sumi.gui.parts.Theme;
import sumi.search.Limits;
import sumi.session.Mode;

/** Lays out the window's content. */
final class MainPanel {
    static final int GAP = 10;

    private MainPanel() {}

    static JPanel of(GameController controller, WindowActions actions, JComponent sideBar) {
        JPanel panel = new JPanel(new BorderLayout());
        panel.add(toolBar(controller, actions), BorderLayout.NORTH);
        JComponent board = board(controller);
        panel.add(board);
        panel.add(sideBar, BorderLayout.EAST);
        panel.add(statusLine(controller), BorderLayout.SOUTH);
        // Esc leaves a text field, so that plain keys are shortcuts again.
        panel.registerKeyboardAction(
                _ -> board.requestFocusInWindow(),
                KeyStroke.getKeyStroke(KeyEvent.VK_ESCAPE, 0, true),
                JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT);
        return panel;
    }

    private static JComponent toolBar(GameController controller, WindowActions actions) {
        JComboBox<String> players =
                new JComboBox<>(ModeChoice.ALL.stream().map(ModeChoice::label).toArray(String[]::new));
        JComboBox<String> level = new JComboBox<>(IntStream.rangeClosed(0, Limits.MAX_LEVEL)
                .mapToObj(number -> "Level " + number)
                .toArray(String[]::new));
        controller.onChange(() -> {
            follow(players, ModeChoice.indexOf(controller.session().mode()));
            follow(level, controller.level());
        });
        players.addActionListener(_ -> {
            Mode chosen = ModeChoice.ALL.get(players.getSelectedIndex()).mode();
            if (chosen != controller.session().mode()) {
                controller.setMode(chosen);
            }
        });
        level.addActionListener(_ -> {
            if (level.getSelectedIndex() != controller.level()) {
                controller.setLevel(level.getSelectedIndex());
            }
        });
        JToolBar bar = new JToolBar();
        bar.setBorder(new FlatEmptyBorder(6, GAP, 0, GAP));
        bar.add(new JButton(actions.newGame()));
        for (JComboBox<?> choice : new JComboBox<?>[] {players, level}) {
            choice.setMaximumSize(choice.getPreferredSize());
            choice.setMaximumRowCount(21);
            bar.add(Box.createHorizontalStrut(UIScale.scale(GAP)));
            bar.add(choice);
        }
        bar.add(Box.createHorizontalGlue());
        bar.add(new JButton(actions.undo()));
        bar.add(new JButton(actions.redo()));
        bar.addSeparator();
        bar.add(new JToggleButton(actions.study().scores()));
        bar.add(new JButton(actions.study().review()));
        bar.add(new JButton(actions.study().nextMistake()));
        // A control with the focus would take Space and the arrows from the shortcuts.
        for (Component control : bar.getComponents()) {
            control.setFocusable(false);
        }
        return bar;
    }

    /** Selecting even the same item would move the highlight in an open list. */
    private static void follow(JComboBox<?> choice, int index) {
        if (choice.getSelectedIndex() != index) {
            choice.setSelectedIndex(index);
        }
    }

    private static JComponent board(GameController controller) {
        BoardView board = new BoardView(620, controller::click);
        board.setFocusable(true);
        controller.onChange(() -> {
            Position position = controller.cursor().position();
            Game game = controller.cursor().game();
            long best = controller
                    .reviewResults()
                    .verdictAt(controller.cursor())
                    .filter(verdict -> !verdict.imposed()
                            && (verdict.loss() == 0 || !verdict.best().equals(verdict.move())))
                    .map(verdict -> verdict.best().bit())
                    .orElse(0L);
            Map<Move, Integer> numbers = controller.showsNumbers() ? game.moveNumbers() : Map.of();
            long playable = controller.activity() == Activity.THINKING ? 0 : position.mobility();
            Collection<MoveScore> scores =
                    controller.showsScores() ? controller.scores().preferred() : List.of();
            board.display(
                    new BoardView.Scene(position, playable, game.lastSquare().bit(), best, scores, numbers));
        });
        return board;
    }

    private static JComponent statusLine(GameController controller) {
        JLabel line = new JLabel();
        java.awt.Color usual = line.getForeground();
        JLabel opening = new JLabel();
        opening.setForeground(Theme.QUIET);
        controller.onChange(() -> {
            opening.setText(
                    OpeningNames.latest(controller.cursor().game().positions()).orElse(""));
            line.setText(StatusLine.of(controller));
            line.setForeground(controller.failure().isPresent() ? Theme.ALARM : usual);
            line.setToolTipText(controller.failure().isPresent() ? line.getText() : null);
        });
        JPanel bar = new JPanel(new BorderLayout(UIScale.scale(GAP), 0));
        bar.setBorder(new FlatEmptyBorder(0, 2 * GAP, GAP, 2 * GAP));
        bar.add(line);
        bar.add(opening, BorderLayout.EAST);
        return bar;
    }
}
