package sumi.gui;

import java.awt.Component;
import java.awt.Font;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.SwingConstants;
import javax.swing.table.DefaultTableCellRenderer;
import sumi.analysis.MoveReview;
import sumi.board.Move;
import sumi.game.Game;
import sumi.game.GameCursor;
import sumi.gui.parts.Controls;
import sumi.gui.parts.Theme;
import sumi.render.Numbers;

/** The move list: the start, then a row for each ply. The one that is shown is selected, and a click goes to another. */
final class MoveTable {
    /** Less would show as nothing lost. */
    private static final double LEAST_LOSS = 0.05;

    private final GameController controller;
    private final JTable table = Controls.table(List.of("No.", "Side", "Move", "Score", "Loss", "Best"));
    private final JScrollPane pane = new JScrollPane(table);
    private int revealed;

    private MoveTable(GameController controller) {
        this.controller = controller;
    }

    static JComponent of(GameController controller) {
        return new MoveTable(controller).build();
    }

    private JComponent build() {
        DefaultTableCellRenderer centred = new ReviewedCell();
        centred.setHorizontalAlignment(SwingConstants.CENTER);
        table.setDefaultRenderer(Object.class, centred);
        table.getTableHeader().setResizingAllowed(false);
        table.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                int ply = table.rowAtPoint(event.getPoint());
                if (ply >= 0) {
                    controller.goTo(ply);
                }
            }

            @Override
            public void mouseReleased(MouseEvent event) {
                // A drag has moved the selection, but not the board.
                refresh();
            }
        });
        controller.onChange(this::refresh);
        return pane;
    }

    private void refresh() {
        int ply = controller.cursor().ply();
        Controls.fill(
                table,
                IntStream.rangeClosed(0, controller.cursor().line().moves().size())
                        .mapToObj(this::cells));
        table.setRowSelectionInterval(ply, ply);
        // Only after a move, or every new score would undo the user's scrolling.
        if (ply != revealed) {
            revealed = ply;
            pane.validate();
            table.scrollRectToVisible(table.getCellRect(ply, 0, true).union(table.getCellRect(ply + 1, 0, true)));
        }
    }

    private boolean isMistake(int ply) {
        return verdict(ply).filter(MoveReview::isMistake).isPresent();
    }

    private boolean isDeciding(int ply) {
        return controller
                .reviewResults()
                .decidingPly(controller.cursor().line())
                .equals(Optional.of(ply - 1));
    }

    private List<String> cells(int ply) {
        Game game = controller.cursor().line();
        String score = controller
                .reviewResults()
                .scores(game)
                .get(ply)
                .map(found -> Theme.score(found.forBlack(), found.exact()))
                .orElse("");
        if (ply == 0) {
            return List.of("", "", "start" + marks(ply), score, "", "");
        }
        Move move = game.moves().get(ply - 1);
        Optional<MoveReview> costly = verdict(ply).filter(verdict -> verdict.loss() >= LEAST_LOSS);
        return List.of(
                move.isPass() ? "" : Integer.toString(game.moveNumber(ply - 1)),
                game.mover(ply - 1).toString(),
                move + (isDeciding(ply) ? "??" : isMistake(ply) ? "?" : "") + marks(ply),
                score,
                costly.map(verdict -> Numbers.decimal(verdict.loss(), verdict.exact() ? 0 : 1))
                        .orElse(ply <= game.imposedPlies() ? "imposed" : ""),
                costly.map(MoveReview::best)
                        .filter(best -> !best.equals(move))
                        .map(Move::toString)
                        .orElse(""));
    }

    private Optional<MoveReview> verdict(int ply) {
        return controller.reviewResults().verdict(controller.cursor().line(), ply - 1);
    }

    /** A plus for a move that the game has alternatives to, and a star for a comment. */
    private String marks(int ply) {
        GameCursor place = controller.cursor().goTo(ply);
        boolean hasAlternatives = ply > 0 && place.goTo(ply - 1).continuations().size() > 1;
        return (hasAlternatives ? " +" : "") + (place.comment().isEmpty() ? "" : " *");
    }

    /** A mistake's row is red, and the deciding move's is also bold. */
    @SuppressWarnings("serial")
    private final class ReviewedCell extends DefaultTableCellRenderer {
        @Override
        public Component getTableCellRendererComponent(
                JTable owner, Object value, boolean selected, boolean focused, int row, int column) {
            boolean deciding = isDeciding(row);
            setForeground(deciding || isMistake(row) ? Theme.ALARM : null);
            super.getTableCellRendererComponent(owner, value, selected, focused, row, column);
            setFont(owner.getFont().deriveFont(deciding ? Font.BOLD : Font.PLAIN));
            return this;
        }
    }
}
