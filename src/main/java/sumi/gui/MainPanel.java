package sumi.gui;

import com.formdev.flatlaf.ui.FlatEmptyBorder;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import javax.swing.JToolBar;
import sumi.board.Color;
import sumi.board.Position;
import sumi.book.OpeningNames;
import sumi.gui.Desk.Activity;
import sumi.search.Limits;

/** Lays out the window's content. */
final class MainPanel {
    private static final int GAP = 10;

    private MainPanel() {}

    static JPanel of(Desk desk, Commands commands) {
        JPanel panel = new JPanel(new BorderLayout());
        panel.add(toolBar(desk, commands), BorderLayout.NORTH);
        panel.add(board(desk));
        panel.add(sideBar(desk), BorderLayout.EAST);
        panel.add(statusLine(desk), BorderLayout.SOUTH);
        return panel;
    }

    private static JComponent toolBar(Desk desk, Commands commands) {
        JComboBox<Players> players = new JComboBox<>(Players.values());
        JComboBox<String> level = new JComboBox<>(IntStream.rangeClosed(0, Limits.MAX_LEVEL)
                .mapToObj(number -> "Level " + number)
                .toArray(String[]::new));
        desk.onChange(() -> {
            follow(players, List.of(Players.values()).indexOf(desk.players()));
            follow(level, desk.level());
        });
        players.addActionListener(_ -> {
            if (players.getSelectedItem() instanceof Players chosen && chosen != desk.players()) {
                desk.setPlayers(chosen);
            }
        });
        level.addActionListener(_ -> {
            if (level.getSelectedIndex() != desk.level()) {
                desk.setLevel(level.getSelectedIndex());
            }
        });
        JToolBar bar = new JToolBar();
        bar.setBorder(new FlatEmptyBorder(6, GAP, 0, GAP));
        bar.add(new JButton(commands.newGame()));
        for (JComboBox<?> choice : new JComboBox<?>[] {players, level}) {
            choice.setMaximumSize(choice.getPreferredSize());
            choice.setMaximumRowCount(21);
            bar.add(Box.createHorizontalStrut(UIScale.scale(GAP)));
            bar.add(choice);
        }
        bar.add(Box.createHorizontalGlue());
        bar.add(new JButton(commands.undo()));
        bar.add(new JButton(commands.redo()));
        bar.addSeparator();
        bar.add(new JToggleButton(commands.scores()));
        bar.add(new JButton(commands.review()));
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

    private static JComponent board(Desk desk) {
        BoardView board = new BoardView(560, desk::click);
        desk.onChange(() -> {
            Position position = desk.sheet().position();
            long last = desk.sheet().shown().lastSquare().bit();
            long playable = desk.activity() == Activity.THINKING ? 0 : position.mobility();
            board.display(new BoardView.Scene(position, playable, last, desk.hints()));
        });
        return board;
    }

    private static JComponent sideBar(Desk desk) {
        JPanel players = new JPanel(new GridLayout(1, 2, UIScale.scale(GAP), 0));
        players.add(PlayerBadge.labelled(desk, Color.BLACK));
        players.add(PlayerBadge.labelled(desk, Color.WHITE));
        JPanel bar = new JPanel(new BorderLayout(0, UIScale.scale(GAP)));
        bar.setBorder(new FlatEmptyBorder(2 * GAP, 0, 2 * GAP, 2 * GAP));
        bar.setPreferredSize(UIScale.scale(new Dimension(340, 0)));
        bar.add(players, BorderLayout.NORTH);
        bar.add(MoveTable.of(desk));
        bar.add(new GraphView(desk), BorderLayout.SOUTH);
        return bar;
    }

    private static JComponent statusLine(Desk desk) {
        JLabel line = new JLabel();
        java.awt.Color usual = line.getForeground();
        JLabel opening = new JLabel();
        opening.setForeground(Look.QUIET);
        desk.onChange(() -> {
            opening.setText(
                    OpeningNames.latest(desk.sheet().shown().positions()).orElse(""));
            line.setText(Status.of(desk));
            line.setForeground(desk.failure().isPresent() ? Look.ALARM : usual);
            line.setToolTipText(desk.failure().isPresent() ? line.getText() : null);
        });
        JPanel bar = new JPanel(new BorderLayout(UIScale.scale(GAP), 0));
        bar.setBorder(new FlatEmptyBorder(0, 2 * GAP, GAP, 2 * GAP));
        bar.add(line);
        bar.add(opening, BorderLayout.EAST);
        return bar;
    }
}
