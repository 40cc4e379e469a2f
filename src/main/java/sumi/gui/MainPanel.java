package sumi.gui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.event.KeyEvent;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import sumi.analysis.MoveReview;
import sumi.gui.analysis.GraphView;
import sumi.gui.analysis.LineWords;
import sumi.gui.board.BoardView;
import sumi.gui.control.GameController;
import sumi.gui.control.StatusLine;
import sumi.gui.game.GamePanel;
import sumi.gui.game.MoveField;
import sumi.gui.menu.Menus;
import sumi.gui.menu.ToolBar;
import sumi.gui.menu.WindowContext;
import sumi.gui.parts.Controls;
import sumi.gui.parts.Layouts;
import sumi.gui.settings.Setting;
import sumi.gui.settings.SideTab;

/** The window's content: the board as large as the height allows, and beside it the moves, the tabs and the graph. */
@SuppressWarnings("serial")
final class MainPanel extends JPanel {
    private static final int MARGIN = 12;
    private static final int TOOL_BAR_HEIGHT = 44;
    private static final int STATUS_HEIGHT = 28;

    /** What the board leaves for the lists, however high the window is. */
    private static final int LEAST_SIDE_WIDTH = 620;

    private static final int LEAST_MOVES_WIDTH = 256;
    private static final double MOVES_SHARE = 0.38;
    private static final double GRAPH_SHARE = 0.25;

    private final Menus menus;
    private final JComponent board;
    private final JComponent toolBar;
    private final JComponent game;
    private final JComponent tabs;
    private final JComponent graph;
    private final JComponent status;

    MainPanel(WindowContext work, Runnable quit) {
        super(null);
        GameController controller = work.controller();
        JTextField typedMoves = MoveField.of(controller, work.files());
        BoardView view = BoardColumn.board(controller);
        menus = new Menus(work, typedMoves::requestFocusInWindow, quit);
        board = BoardColumn.of(work, menus, view, typedMoves);
        toolBar = ToolBar.of(controller, menus);
        game = GamePanel.of(controller, menus.named("Players and Event…"), menus.forMove());
        tabs = SideTabs.of(work, new LineWords(controller, view::setPreview));
        graph = Layouts.card(new GraphView(controller));
        status = statusLine(controller);
        List.of(board, toolBar, game, tabs, graph, status).forEach(this::add);
        // The database's two tables need the height more.
        controller.onChange(() -> graph.setVisible(
                GraphView.hasScores(controller) && controller.settings().get(Setting.TAB) != SideTab.DATABASE));
        registerKeyboardAction(
                _ -> Controls.leaveField(this),
                KeyStroke.getKeyStroke(KeyEvent.VK_ESCAPE, 0, true),
                WHEN_ANCESTOR_OF_FOCUSED_COMPONENT);
    }

    Menus menus() {
        return menus;
    }

    @Override
    public void doLayout() {
        int margin = UIScale.scale(MARGIN);
        int gap = UIScale.scale(Layouts.GAP);
        int top = gap / 2;
        int bottom = getHeight() - UIScale.scale(STATUS_HEIGHT);
        int aroundBoard = board.getPreferredSize().height;
        int side = Math.min(
                bottom - top - aroundBoard,
                Math.min(getWidth() / 2, getWidth() - UIScale.scale(LEAST_SIDE_WIDTH) - 3 * margin));
        board.setBounds(margin, top, side, side + aroundBoard);
        status.setBounds(margin, bottom, getWidth() - 2 * margin, getHeight() - bottom);

        int left = side + 2 * margin;
        int width = getWidth() - left - margin;
        toolBar.setBounds(left, top, width, UIScale.scale(TOOL_BAR_HEIGHT));
        int listsTop = top + toolBar.getHeight() + gap;
        int graphHeight = (int) (GRAPH_SHARE * (bottom - listsTop));
        int listsHeight = bottom - listsTop - (graph.isVisible() ? graphHeight + gap : 0);
        int movesWidth = Math.max(UIScale.scale(LEAST_MOVES_WIDTH), (int) (MOVES_SHARE * width));
        game.setBounds(left, listsTop, movesWidth, listsHeight);
        tabs.setBounds(left + movesWidth + gap, listsTop, width - movesWidth - gap, listsHeight);
        graph.setBounds(left, bottom - graphHeight, width, graphHeight);
    }

    private static JComponent statusLine(GameController controller) {
        JLabel line = Controls.label("");
        JLabel aside = Controls.quiet("");
        controller.onChange(() -> {
            line.setText(StatusLine.of(controller));
            line.setToolTipText(Controls.asTip(line.getText()));
            Controls.styled(line, controller.failure().isPresent() ? "alarm" : "");
            aside.setText(controller.settings().fault().orElse(MoveReview.WHOSE_SCORES));
        });
        return Layouts.row(null, line, aside);
    }
}
