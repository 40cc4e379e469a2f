package sumi.gui.parts;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.KeyboardFocusManager;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JRootPane;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.JToggleButton;
import javax.swing.KeyStroke;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import javax.swing.text.JTextComponent;

/**
 * Swing's controls as all the window's parts use them. Buttons and lists of choices take no focus, with which they
 * would take Space and the arrows from the shortcuts.
 */
public final class Controls {
    private static final int WIDEST_MESSAGE = 480;
    private static final int TALLEST_MESSAGE = 320;

    private Controls() {}

    public static JButton button(String label, Runnable action) {
        JButton button = new JButton(label);
        button.setFocusable(false);
        button.addActionListener(_ -> action.run());
        return button;
    }

    /** With the action's name beside the icon. An action that can be selected gets a button that stays down. */
    public static AbstractButton button(Action action, Glyph glyph) {
        AbstractButton button = action.getValue(Action.SELECTED_KEY) == null ? new JButton() : new JToggleButton();
        button.setAction(action);
        button.setIcon(glyph.icon());
        button.setFocusable(false);
        String name = String.valueOf(action.getValue(Action.NAME)).replace("…", "");
        button.getAccessibleContext().setAccessibleName(name);
        button.setToolTipText(name + keyOf(action).map(key -> " (" + key + ")").orElse(""));
        return button;
    }

    /** The icon alone, without a border. */
    public static AbstractButton tool(Action action, Glyph glyph) {
        AbstractButton button = button(action, glyph);
        button.setHideActionText(true);
        button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        return Layouts.sized(button, 30, 30);
    }

    /** The action's shortcut, as {@code Ctrl+R}. */
    public static Optional<String> keyOf(Action action) {
        return Optional.ofNullable((KeyStroke) action.getValue(Action.ACCELERATOR_KEY))
                .map(key -> (key.getModifiers() == 0 ? "" : InputEvent.getModifiersExText(key.getModifiers()) + "+")
                        + KeyEvent.getKeyText(key.getKeyCode()));
    }

    /** Its text may come from a file, and is never markup. */
    public static JLabel label(String text) {
        JLabel label = new JLabel();
        label.putClientProperty("html.disable", true);
        label.setText(text);
        return label;
    }

    public static JLabel quiet(String text) {
        return styled(label(text), "quiet");
    }

    /** With one of the theme's styles. */
    public static <T extends JComponent> T styled(T part, String style) {
        part.putClientProperty(FlatClientProperties.STYLE_CLASS, style);
        return part;
    }

    /** A tip that starts with a space is never taken for HTML. */
    public static String asTip(String text) {
        return " " + text + " ";
    }

    public static JTextField field(String hint, int columns) {
        JTextField field = new JTextField(columns);
        field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, hint);
        field.getAccessibleContext().setAccessibleName(hint);
        return field;
    }

    /** Wraps its lines, and leaves Tab to move the focus. */
    public static JTextArea area(String name, int rows) {
        JTextArea area = new JTextArea(rows, 0);
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        area.getAccessibleContext().setAccessibleName(name);
        area.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        area.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
        return area;
    }

    /** A text for a dialog, wrapped, and scrolled if it is long. */
    public static JComponent message(String text) {
        SheetView view = new SheetView(text);
        double widest = text.lines().mapToDouble(Type.BODY::widthOf).max().orElse(0);
        int width = UIScale.scale((int) Math.min(widest + 24, WIDEST_MESSAGE));
        view.setSize(width - UIScale.scale(12), 0);
        view.display(sheet -> sheet.paragraph(text, Ink.TEXT));
        JScrollPane pane = Layouts.scrolled(view);
        pane.setPreferredSize(
                new Dimension(width, Math.min(view.getPreferredSize().height, UIScale.scale(TALLEST_MESSAGE))));
        return pane;
    }

    public static Optional<Component> firstField(Component form) {
        return partsOf(form)
                .filter(part -> part instanceof JTextComponent && part.isShowing())
                .findFirst();
    }

    /** For a dialog, which has no shortcuts to take keys from. */
    public static void letTabReach(Component form) {
        partsOf(form)
                .filter(part -> part instanceof JComboBox<?> || part.getClass() == JButton.class)
                .forEach(part -> part.setFocusable(true));
    }

    /** Gives plain keys back to the shortcuts. */
    public static void leaveField(JComponent part) {
        JRootPane root = part.getRootPane();
        if (root != null) {
            root.requestFocusInWindow();
        }
    }

    public static void onEdit(JTextComponent field, Runnable action) {
        field.getDocument().addDocumentListener(new DocumentListener() {
            @Override
            public void insertUpdate(DocumentEvent change) {
                action.run();
            }

            @Override
            public void removeUpdate(DocumentEvent change) {
                action.run();
            }

            @Override
            public void changedUpdate(DocumentEvent change) {}
        });
    }

    private static Stream<Component> partsOf(Component whole) {
        Component[] parts = whole instanceof Container container ? container.getComponents() : new Component[0];
        return Stream.concat(Stream.of(whole), Stream.of(parts).flatMap(Controls::partsOf));
    }
}
