package sumi.gui;

import com.formdev.flatlaf.ui.FlatEmptyBorder;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import sumi.board.Color;
import sumi.gui.database.DatabasePanel;

/** What stands beside the board: the players, and a tab each for the game and the database. */
final class SideBar {
    private static final int GAP = MainPanel.GAP;

    private SideBar() {}

    static JComponent of(GameController controller, FileActions files, Path database) {
        JPanel bar = new JPanel(new BorderLayout(0, UIScale.scale(GAP / 2)));
        bar.setBorder(new FlatEmptyBorder(2 * GAP, 0, 2 * GAP, 2 * GAP));
        bar.setPreferredSize(UIScale.scale(new Dimension(440, 0)));
        bar.add(players(controller), BorderLayout.NORTH);
        bar.add(tabs(controller, new DatabasePanel(database, files::explore, files::open)));
        return bar;
    }

    private static JComponent players(GameController controller) {
        JPanel players = new JPanel(new GridLayout(1, 2, UIScale.scale(2 * GAP), 0));
        for (Color side : Color.values()) {
            JPanel player = new JPanel(new BorderLayout());
            player.add(PlayerBadge.labelled(controller, side));
            player.add(ClockFace.of(controller, side), BorderLayout.EAST);
            players.add(player);
        }
        return players;
    }

    /** The database is not touched until its tab is chosen. */
    private static JComponent tabs(GameController controller, DatabasePanel database) {
        JTabbedPane tabs = new JTabbedPane();
        tabs.setFocusable(false);
        tabs.addTab("Game", game(controller));
        tabs.addTab("Database", database.component());
        BooleanSupplier showsDatabase = () -> tabs.getSelectedComponent().equals(database.component());
        tabs.addChangeListener(_ -> controller.setListsScores(showsDatabase.getAsBoolean()));
        controller.onChange(() -> {
            if (showsDatabase.getAsBoolean()) {
                MoveScores scores = controller.scores();
                database.show(controller.cursor().position(), scores.searched(), scores.fromBook());
            }
        });
        return tabs;
    }

    private static JComponent game(GameController controller) {
        JPanel below = new JPanel(new BorderLayout(0, UIScale.scale(GAP / 2)));
        below.add(NotesPanel.of(controller));
        below.add(new GraphView(controller), BorderLayout.SOUTH);
        JPanel panel = new JPanel(new BorderLayout(0, UIScale.scale(GAP / 2)));
        panel.add(MoveTable.of(controller));
        panel.add(below, BorderLayout.SOUTH);
        return panel;
    }
}
