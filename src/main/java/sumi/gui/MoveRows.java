package sumi.gui;

import java.util.List;
import javax.swing.table.AbstractTableModel;
import sumi.board.Move;
import sumi.game.Game;
import sumi.protocol.Numbers;

/** The move list's cells. A row is a ply: the start, then the position after each move. */
@SuppressWarnings("serial")
final class MoveRows extends AbstractTableModel {
    private static final List<String> TITLES = List.of("No.", "Side", "Move", "Score", "Loss");

    /** Less would show as nothing lost. */
    private static final double LEAST_LOSS = 0.05;

    private final Desk desk;

    MoveRows(Desk desk) {
        this.desk = desk;
    }

    @Override
    public int getRowCount() {
        return desk.sheet().whole().moves().size() + 1;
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
        Scoresheet sheet = desk.sheet();
        String score = sheet.scores().get(ply).map(Look::estimate).orElse("");
        if (ply == 0) {
            return List.of("", "", "start", score, "");
        }
        Game game = sheet.whole();
        Move move = game.moves().get(ply - 1);
        int number = game.start().empties() - game.positions().get(ply).empties();
        String loss = sheet.loss(ply - 1)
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
