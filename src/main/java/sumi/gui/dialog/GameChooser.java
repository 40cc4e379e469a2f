package sumi.gui.dialog;

import com.formdev.flatlaf.util.UIScale;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.ListSelectionModel;
import sumi.game.format.FileRecord;
import sumi.game.format.syntax.ParsedGame;
import sumi.gui.parts.Controls;
import sumi.gui.parts.Layouts;
import sumi.render.Numbers;

/** Asks which of several games to open. Typing narrows the list. */
final class GameChooser {
    private GameChooser() {}

    private record Item(FileRecord<ParsedGame> game, String label) {
        @Override
        public String toString() {
            return label;
        }
    }

    /** Empty if the user cancels. */
    static Optional<FileRecord<ParsedGame>> choose(Dialogs dialogs, ListedGames games) {
        List<Item> all = IntStream.range(0, games.labels().size())
                .mapToObj(index ->
                        new Item(games.list().items().get(index), games.labels().get(index)))
                .toList();
        JList<Item> list = new JList<>();
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        // Without a cell's size, the list would measure every row.
        list.setFixedCellHeight(UIScale.scale(24));
        list.setFixedCellWidth(1);
        JTextField search = Controls.field("Player, event or date", 0);
        Runnable narrow = () -> {
            String wanted = search.getText().strip().toLowerCase(Locale.ROOT);
            list.setListData(all.stream()
                    .filter(item -> item.label.toLowerCase(Locale.ROOT).contains(wanted))
                    .toArray(Item[]::new));
            list.setSelectedIndex(0);
        };
        narrow.run();
        Controls.onEdit(search, narrow);
        step(search, KeyEvent.VK_DOWN, list, 1);
        step(search, KeyEvent.VK_UP, list, -1);
        list.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                if (event.getClickCount() == 2) {
                    list.getRootPane().getDefaultButton().doClick();
                }
            }
        });
        String title = (games.list().complete() ? "" : "The First ") + Numbers.grouped(all.size()) + " Games";
        JComponent form = Layouts.column(search, Layouts.sized(new JScrollPane(list), 780, 380), null);
        return dialogs.ask(title, form, "Open")
                ? Optional.ofNullable(list.getSelectedValue()).map(Item::game)
                : Optional.empty();
    }

    private static void step(JTextField field, int key, JList<?> list, int rows) {
        field.registerKeyboardAction(
                _ -> {
                    list.setSelectedIndex(Math.max(0, list.getSelectedIndex() + rows));
                    list.ensureIndexIsVisible(list.getSelectedIndex());
                },
                KeyStroke.getKeyStroke(key, 0),
                JComponent.WHEN_FOCUSED);
    }
}
