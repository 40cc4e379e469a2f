package sumi.gui;

import static java.awt.event.InputEvent.SHIFT_DOWN_MASK;

import java.awt.Toolkit;
import java.awt.event.ActionEvent;
import java.awt.event.KeyEvent;
import java.util.function.BooleanSupplier;
import javax.swing.AbstractAction;
import javax.swing.Action;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.KeyStroke;
import javax.swing.text.JTextComponent;

/** Makes actions, and keeps them enabled and selected as the game changes. */
final class Actions {
    private final GameController controller;

    Actions(GameController controller) {
        this.controller = controller;
    }

    /** Ctrl, or Command on a Mac. */
    static int ctrl() {
        return Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx();
    }

    /** A menu bar that leaves plain keys alone while the user types in a field. */
    @SuppressWarnings("serial")
    static JMenuBar menuBar() {
        return new JMenuBar() {
            @Override
            protected boolean processKeyBinding(KeyStroke stroke, KeyEvent event, int condition, boolean pressed) {
                boolean isTyping =
                        event.getSource() instanceof JTextComponent && (event.getModifiersEx() & ~SHIFT_DOWN_MASK) == 0;
                return !isTyping && super.processKeyBinding(stroke, event, condition, pressed);
            }
        };
    }

    Action when(BooleanSupplier enabled, Action action) {
        controller.onChange(() -> action.setEnabled(enabled.getAsBoolean()));
        return action;
    }

    Action selectedWhen(BooleanSupplier selected, Action action) {
        controller.onChange(() -> action.putValue(Action.SELECTED_KEY, selected.getAsBoolean()));
        return action;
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
