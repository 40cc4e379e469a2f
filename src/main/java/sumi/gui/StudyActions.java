package sumi.gui;

import static java.awt.event.InputEvent.SHIFT_DOWN_MASK;
import static sumi.gui.Actions.action;
import static sumi.gui.Actions.menu;

import java.awt.Component;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.Action;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JMenu;
import sumi.analysis.MoveReview;
import sumi.game.BoardTurn;
import sumi.game.GameCursor;
import sumi.gui.parts.Controls;

/** What the Analysis, Variations and Board menus do. */
final class StudyActions {
    private final GameController controller;
    private final Component window;
    private final Actions actions;
    private final int ctrl = Actions.ctrl();

    StudyActions(GameController controller, Component window) {
        this.controller = controller;
        this.window = window;
        actions = new Actions(controller);
    }

    Action scores() {
        Action toggle = action("Scores", KeyEvent.VK_S, 0, () -> controller.setShowsScores(!controller.showsScores()));
        return actions.selectedWhen(controller::showsScores, toggle);
    }

    Action review() {
        return actions.when(
                () -> controller.activity() != GameController.Activity.REVIEWING,
                action("Review", KeyEvent.VK_R, ctrl, controller::review));
    }

    Action nextMistake() {
        return jump(
                "Next Mistake",
                KeyEvent.VK_M,
                0,
                () -> controller.reviewResults().nearestMistake(cursor(), 1).map(cursor()::goTo));
    }

    JMenu analysisMenu() {
        JMenu menu = menu("Analysis");
        menu.add(new JCheckBoxMenuItem(scores()));
        menu.add(review());
        menu.add(nextMistake());
        menu.add(jump(
                "Previous Mistake",
                KeyEvent.VK_M,
                SHIFT_DOWN_MASK,
                () -> controller.reviewResults().nearestMistake(cursor(), -1).map(cursor()::goTo)));
        menu.add(jump(
                "Deciding Move",
                KeyEvent.VK_D,
                0,
                () -> controller.reviewResults().decidingPly(cursor().line()).map(cursor()::goTo)));
        menu.add(jump(
                "Follow Best Line",
                KeyEvent.VK_B,
                0,
                () -> controller.reviewResults().verdictAt(cursor()).map(this::alongBestLine)));
        menu.addSeparator();
        menu.add(action("Start", KeyEvent.VK_HOME, 0, () -> controller.goTo(0)));
        menu.add(action("Back", KeyEvent.VK_LEFT, 0, () -> controller.goTo(cursor().ply() - 1)));
        menu.add(action("Forward", KeyEvent.VK_RIGHT, 0, () -> controller.goTo(cursor().ply() + 1)));
        menu.add(action("End", KeyEvent.VK_END, 0, () -> controller.goTo(Integer.MAX_VALUE)));
        return menu;
    }

    JMenu variationsMenu() {
        JMenu menu = menu("Variations");
        menu.add(jump("Other Line", KeyEvent.VK_L, ctrl, () -> cursor().nextVariation()));
        menu.add(action("Back to Main Line", KeyEvent.VK_UP, 0, () -> controller.goTo(cursor().backToMainLine())));
        menu.addSeparator();
        menu.add(actions.when(
                () -> cursor().isInVariation(),
                action("Promote to Main Line", KeyEvent.VK_P, ctrl, () -> controller.goTo(cursor().promote()))));
        menu.add(actions.when(
                () -> cursor().canGoBack(), action("Delete from This Move", KeyEvent.VK_DELETE, 0, this::delete)));
        return menu;
    }

    JMenu boardMenu() {
        JMenu menu = menu("Board");
        Action numbers =
                action("Move Numbers", KeyEvent.VK_N, 0, () -> controller.setShowsNumbers(!controller.showsNumbers()));
        menu.add(new JCheckBoxMenuItem(actions.selectedWhen(controller::showsNumbers, numbers)));
        for (List<BoardTurn> group : List.of(BoardTurn.ROTATIONS, BoardTurn.MIRRORS)) {
            menu.addSeparator();
            group.forEach(turn -> menu.add(action(label(turn), () -> controller.turn(turn))));
        }
        return menu;
    }

    private GameCursor cursor() {
        return controller.cursor();
    }

    /** An action that is enabled while it has a place to go to. */
    private Action jump(String label, int key, int modifiers, Supplier<Optional<GameCursor>> place) {
        return actions.when(
                () -> place.get().isPresent(),
                action(label, key, modifiers, () -> place.get().ifPresent(controller::goTo)));
    }

    /** Adds the line to the game, and goes to its first move. */
    private GameCursor alongBestLine(MoveReview verdict) {
        return cursor().play(verdict.line()).goTo(cursor().ply() + 1);
    }

    private void delete() {
        String question = "Delete " + cursor().game().lastSquare() + " and all that follows it?";
        if (Controls.askYes(window, "Delete", question)) {
            controller.goTo(cursor().deleteMove());
        }
    }

    private static String label(BoardTurn turn) {
        return switch (turn) {
            case RIGHT -> "Rotate Right";
            case LEFT -> "Rotate Left";
            case HALF -> "Rotate by Half";
            case F5 -> "Begin with f5";
            case HORIZONTAL -> "Mirror Left to Right";
            case VERTICAL -> "Mirror Top to Bottom";
            case DIAGONAL -> "Mirror in a1–h8";
            case ANTI_DIAGONAL -> "Mirror in h1–a8";
        };
    }
}
