package sumi.gui.menu;

import static sumi.gui.menu.Actions.CTRL;
import static sumi.gui.menu.Actions.action;
import static sumi.gui.menu.Actions.menu;

import java.awt.event.KeyEvent;
import java.util.function.BooleanSupplier;
import javax.swing.JMenu;
import sumi.game.GameCursor;
import sumi.game.LineEdit;
import sumi.gui.control.GameController;
import sumi.gui.control.MoveChange;
import sumi.gui.parts.Controls;

/** Stepping through the game, its variations, and corrections in mid-game. */
final class MovesMenu {
    private MovesMenu() {}

    static JMenu of(WindowContext work) {
        GameController controller = work.controller();
        Actions actions = new Actions(controller);
        BooleanSupplier back = () -> controller.cursor().canGoBack();
        BooleanSupplier forward = () -> controller.cursor().canGoForward();
        BooleanSupplier afterMove = () -> MoveChange.lastMoveNumber(controller.cursor()) > 0;
        BooleanSupplier inVariation = () -> controller.cursor().isInVariation();
        JMenu menu = menu("Moves");
        menu.add(actions.when(back, action("Start", KeyEvent.VK_HOME, 0, () -> controller.goTo(0))));
        menu.add(actions.when(back, action("Back", KeyEvent.VK_LEFT, 0, () -> controller.step(-1))));
        menu.add(actions.when(forward, action("Forward", KeyEvent.VK_RIGHT, 0, () -> controller.step(1))));
        menu.add(actions.when(forward, action("End", KeyEvent.VK_END, 0, () -> controller.goTo(Integer.MAX_VALUE))));
        menu.addSeparator();
        menu.add(actions.jump(
                "Other Line", KeyEvent.VK_L, CTRL, () -> controller.cursor().nextVariation()));
        menu.add(action(
                "Back to Main Line",
                KeyEvent.VK_UP,
                0,
                () -> controller.goTo(controller.cursor().backToMainLine())));
        menu.add(actions.when(
                inVariation,
                action(
                        "Promote to Main Line",
                        KeyEvent.VK_P,
                        CTRL,
                        () -> controller.goTo(controller.cursor().promote()))));
        menu.add(actions.when(back, action("Delete from This Move…", KeyEvent.VK_DELETE, 0, () -> delete(work))));
        menu.addSeparator();
        menu.add(actions.when(
                afterMove,
                action("Change This Move", KeyEvent.VK_C, 0, () -> controller.startChange(MoveChange.Kind.REPLACE))));
        menu.add(actions.when(
                afterMove,
                action(
                        "Insert a Move Before It",
                        KeyEvent.VK_I,
                        0,
                        () -> controller.startChange(MoveChange.Kind.INSERT))));
        menu.add(actions.when(
                afterMove,
                action(
                        "Remove Only This Move",
                        () -> controller.apply(LineEdit.remove(
                                controller.cursor(), MoveChange.lastMoveNumber(controller.cursor()))))));
        menu.add(action("Repair the Game…", () -> FileMenu.scoresheet(work).openOnShownGame()));
        return menu;
    }

    private static void delete(WindowContext work) {
        GameController controller = work.controller();
        GameCursor place = controller.cursor();
        String question = "Delete " + place.game().lastSquare() + " and all that follows it?";
        if (work.dialogs().ask("Delete", Controls.message(question), "Delete")) {
            // The engine may have moved meanwhile.
            controller.goTo(controller.cursor().goTo(place.path()).deleteMove());
        }
    }
}
