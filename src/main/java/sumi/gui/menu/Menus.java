package sumi.gui.menu;

import static sumi.gui.menu.Actions.SHIFT;
import static sumi.gui.menu.Actions.action;
import static sumi.gui.menu.Actions.menu;

import java.awt.event.KeyEvent;
import java.util.stream.Stream;
import javax.swing.Action;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.KeyStroke;
import javax.swing.MenuElement;
import javax.swing.text.JTextComponent;

/** The menu bar. Everything that the window can do is in it, and a button takes its action from here by name. */
@SuppressWarnings("serial")
public final class Menus extends JMenuBar {
    public Menus(WindowContext work, Runnable typeMoves, Runnable quit) {
        add(FileMenu.of(work, quit));
        add(EditMenu.of(work, typeMoves));
        add(ViewMenu.of(work.controller()));
        add(GameMenu.of(work));
        add(MovesMenu.of(work));
        add(AnalysisMenu.of(work.controller()));
        add(StudyMenu.of(work));
        add(HelpMenu.of(work.dialogs(), this));
        work.files().onBrokenGame(sheet -> FileMenu.scoresheet(work).open(sheet));
    }

    public Action named(String label) {
        return Stream.of(getSubElements())
                .flatMap(Menus::actionsIn)
                .filter(action -> label.equals(action.getValue(Action.NAME)))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(label));
    }

    /** For a right click on a move. */
    public JPopupMenu forMove() {
        JPopupMenu menu = new JPopupMenu();
        Stream.of("Change This Move", "Insert a Move Before It", "Remove Only This Move")
                .forEach(label -> menu.add(named(label)));
        menu.addSeparator();
        Stream.of("Promote to Main Line", "Delete from This Move…").forEach(label -> menu.add(named(label)));
        return menu;
    }

    /** Plain keys are left alone while the user types in a field. */
    @Override
    protected boolean processKeyBinding(KeyStroke stroke, KeyEvent event, int condition, boolean pressed) {
        boolean isTyping = event.getSource() instanceof JTextComponent && (event.getModifiersEx() & ~SHIFT) == 0;
        return !isTyping && super.processKeyBinding(stroke, event, condition, pressed);
    }

    static Stream<Action> actionsIn(MenuElement part) {
        return Stream.concat(
                Stream.ofNullable(part instanceof JMenuItem item ? item.getAction() : null),
                Stream.of(part.getSubElements()).flatMap(Menus::actionsIn));
    }
}
