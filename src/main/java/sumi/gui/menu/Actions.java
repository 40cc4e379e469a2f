package sumi.gui.menu;

import static java.awt.event.InputEvent.CTRL_DOWN_MASK;
import static java.awt.event.InputEvent.META_DOWN_MASK;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.event.ActionEvent;
import java.awt.event.InputEvent;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javax.swing.AbstractAction;
import javax.swing.Action;
import javax.swing.JMenu;
import javax.swing.KeyStroke;
import sumi.game.GameCursor;
import sumi.gui.control.GameController;

/** Makes actions, and keeps them enabled and selected as the game changes. */
record Actions(GameController controller) {
    /** Ctrl, or Command on a Mac. */
    static final int CTRL = SystemInfo.isMacOS ? META_DOWN_MASK : CTRL_DOWN_MASK;

    static final int SHIFT = InputEvent.SHIFT_DOWN_MASK;

    Action when(BooleanSupplier enabled, Action action) {
        controller.onChange(() -> action.setEnabled(enabled.getAsBoolean()));
        return action;
    }

    Action selectedWhen(BooleanSupplier selected, Action action) {
        controller.onChange(() -> action.putValue(Action.SELECTED_KEY, selected.getAsBoolean()));
        return action;
    }

    /** An action that is enabled while it has a place to go to. */
    Action jump(String label, int key, int modifiers, Supplier<Optional<GameCursor>> place) {
        return when(
                () -> place.get().isPresent(),
                action(label, key, modifiers, () -> place.get().ifPresent(controller::goTo)));
    }

    static JMenu menu(String title) {
        JMenu menu = new JMenu(title);
        menu.setMnemonic(title.charAt(0));
        return menu;
    }

    static Action action(String label, int key, int modifiers, Runnable effect) {
        Action action = action(label, effect);
        action.putValue(Action.ACCELERATOR_KEY, KeyStroke.getKeyStroke(key, modifiers));
        return action;
    }

    @SuppressWarnings("serial")
    static Action action(String label, Runnable effect) {
        return new AbstractAction(label) {
            @Override
            public void actionPerformed(ActionEvent event) {
                effect.run();
            }
        };
    }
}
