package sumi.gui;

import java.util.Optional;
import sumi.board.Color;
import sumi.board.Position;
import sumi.game.Result;

/** The line under the board. */
final class Status {
    private Status() {}

    static String of(Desk desk) {
        String engine = desk.engine().name();
        Scoresheet sheet = desk.sheet();
        if (desk.failure().isPresent()) {
            return engine + " failed (Space tries again): " + desk.failure().get();
        }
        return switch (desk.activity()) {
            case THINKING -> passed(sheet) + engine + " is thinking…";
            case REVIEWING ->
                "Reviewing: "
                        + sheet.scores().stream().flatMap(Optional::stream).count() + " of "
                        + sheet.scores().size() + " positions. Esc stops.";
            case WAITING -> waiting(desk);
        };
    }

    private static String waiting(Desk desk) {
        Position position = desk.sheet().position();
        if (position.isOver()) {
            return count(position);
        }
        Result recorded = desk.sheet().shown().info().result();
        if (recorded != null) {
            return "The game ended here: " + recorded + ".";
        }
        if (position.mustPass()) {
            return position.toMove() + " must pass: click the board.";
        }
        return passed(desk.sheet()) + position.toMove() + " to move."
                + (desk.isEnginesTurn() ? " Space lets " + desk.engine().name() + " play on." : "");
    }

    private static String passed(Scoresheet sheet) {
        return sheet.canGoBack() && sheet.shown().moves().getLast().isPass()
                ? sheet.position().toMove().opponent() + " passed. "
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
