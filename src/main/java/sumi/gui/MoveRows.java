package sumi.gui;

import java.util.List;
import javax.swing.table.AbstractTableModel;
import sumi.analysis.MoveReview;
import sumi.board.Move;
import sumi.game.Game;
import sumi.render.Numbers;

/** The move list's cells. A row is a ply: the start, then the position after each move. */
@SuppressWarnings("serial")
final class MoveRows extends AbstractTableModel {
    private static final List<String> TITLES = List.of("No.", "Side", "Move", "Score", "Loss");

    /** Less would show as nothing lost. */
    private static final double LEAST_LOSS = 0.05;

    private final GameController controller;

    MoveRows(GameController controller) {
        this.controller = controller;
    }

    @Override
    public int getRowCount() {
        return controller.cursor().line().moves().size() + 1;
    }

    @Override
    public int getColumnCount() {
        return TITLES.size();
    }

    @Override
    public String getColumnName(int column) {
        return TITLES.get(column);
    }

    @Override
    public String getValueAt(int ply, int column) {
        return cells(ply).get(column);
    }

    private List<String> cells(int ply) {
        Game game = controller.cursor().line();
        ReviewResults review = controller.reviewResults();
        String score = review.scores(game).get(ply).map(Theme::estimate).orElse("");
        if (ply == 0) {
            return List.of("", "", "start", score, "");
        }

        Move move = game.moves().get(ply - 1);
        int number = game.moveNumber(ply - 1);
        String loss = review.verdict(game, ply - 1)
                .map(MoveReview::loss)
                .filter(discs -> discs >= LEAST_LOSS)
                .map(discs -> Numbers.decimal(discs, 1))
                .orElse("");
        return List.of(
                move.isPass() ? "" : Integer.toString(number),
                game.mover(ply - 1).toString(),
                move.toString(),
                score,
                loss);
    }
}
