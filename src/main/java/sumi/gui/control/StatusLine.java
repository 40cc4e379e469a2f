package sumi.gui.control;

import java.util.List;
import java.util.Optional;
import sumi.analysis.PositionScore;
import sumi.board.Color;
import sumi.board.Position;
import sumi.game.GameCursor;
import sumi.game.Result;

/** The line under the board. */
public final class StatusLine {
    private StatusLine() {}

    public static String of(GameController controller) {
        String engine = controller.engine().name();

        if (controller.failure().isPresent()) {
            return engine + " failed (Space tries again): "
                    + controller.failure().get();
        }
        if (controller.notice().isPresent()) {
            return controller.notice().get();
        }
        return switch (controller.activity()) {
            case THINKING -> passed(controller.cursor()) + engine + " is thinking…";
            case REVIEWING ->
                reviewing(controller.reviewResults().scores(controller.cursor().line()));
            case WAITING -> waiting(controller);
        };
    }

    private static String reviewing(List<Optional<PositionScore>> scores) {
        return "Reviewing: " + scores.stream().flatMap(Optional::stream).count() + " of " + scores.size()
                + " positions. Esc stops.";
    }

    private static String waiting(GameController controller) {
        Position position = controller.cursor().position();
        if (position.isOver()) {
            return count(position);
        }
        Result recorded = controller.cursor().game().info().result();
        if (recorded != null && recorded.ending() == Result.Ending.TIMEOUT) {
            return (recorded.margin() > 0 ? Color.WHITE : Color.BLACK) + " has run out of time.";
        }
        if (recorded != null) {
            return "The game ended here: " + recorded + ".";
        }
        if (position.mustPass()) {
            return position.toMove() + " must pass: click the board.";
        }
        return passed(controller.cursor()) + position.toMove() + " to move."
                + (controller.session().isEnginesTurn()
                        ? " Space lets " + controller.engine().name() + " play on."
                        : "");
    }

    private static String passed(GameCursor cursor) {
        return cursor.canGoBack() && cursor.game().moves().getLast().isPass()
                ? cursor.position().toMove().opponent() + " passed. "
                : "";
    }

    private static String count(Position end) {
        if (end.finalScore() == 0) {
            return "A draw.";
        }
        Color winner = end.finalScore() > 0 ? end.toMove() : end.toMove().opponent();
        return winner + " wins by " + Math.abs(end.finalScore()) + ".";
    }
}
