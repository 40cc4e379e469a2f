package sumi.gui.files;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Optional;
import javax.swing.JDialog;
import javax.swing.JList;
import javax.swing.JOptionPane;
import javax.swing.JScrollPane;
import javax.swing.ListSelectionModel;
import sumi.game.format.FileRecord;
import sumi.game.format.GameList;
import sumi.game.format.syntax.ParsedGame;
import sumi.render.Numbers;

/** Asks which of several games to open. */
final class GameChooser {
    private GameChooser() {}

    /** Empty if the user cancels. */
    static Optional<FileRecord<ParsedGame>> choose(Component parent, GameList games) {
        JList<String> list =
                new JList<>(games.items().stream().map(GameList::label).toArray(String[]::new));
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setSelectedIndex(0);
        JScrollPane scroller = new JScrollPane(list);
        scroller.setPreferredSize(UIScale.scale(new Dimension(700, 360)));
        JOptionPane pane = new JOptionPane(scroller, JOptionPane.PLAIN_MESSAGE, JOptionPane.OK_CANCEL_OPTION) {
            private static final long serialVersionUID = 1L;

            @Override
            public void selectInitialValue() {
                list.requestFocusInWindow();
            }
        };
        list.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                if (event.getClickCount() == 2) {
                    pane.setValue(JOptionPane.OK_OPTION);
                }
            }
        });
        String count = Numbers.grouped(games.items().size());
        JDialog dialog = pane.createDialog(parent, (games.complete() ? "" : "The First ") + count + " Games");
        dialog.setVisible(true);
        dialog.dispose();
        return pane.getValue() instanceof Integer answer && answer == JOptionPane.OK_OPTION && !list.isSelectionEmpty()
                ? Optional.of(games.items().get(list.getSelectedIndex()))
                : Optional.empty();
    }
}
