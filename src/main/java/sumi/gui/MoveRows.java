package sumi.gui;

import java.util.List;
import java.util.Optional;
import javax.swing.table.AbstractTableModel;
import sumi.analysis.MoveReview;
import sumi.board.Move;
import sumi.game.Game;
import sumi.game.GameCursor;
import sumi.render.Numbers;

/** The move list's cells. A row is a ply: the start, then the position after each move. */
@SuppressWarnings("serial")
final class MoveRows extends AbstractTableModel {
    private static final List<String> TITLES = List.of("No.", "Side", "Move", "Score", "Loss", "Best");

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

    boolean isMistake(int ply) {
        return verdict(ply).filter(MoveReview::isMistake).isPresent();
    }

    boolean isDeciding(int ply) {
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
}
