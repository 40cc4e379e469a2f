package sumi.gui;

import com.formdev.flatlaf.util.ScaledEmptyBorder;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JTabbedPane;
import sumi.gui.analysis.AnalysisPanel;
import sumi.gui.analysis.LineWords;
import sumi.gui.analysis.ReviewPanel;
import sumi.gui.book.BookPanel;
import sumi.gui.control.GameController;
import sumi.gui.control.MoveScores;
import sumi.gui.database.DatabasePanel;
import sumi.gui.files.FileActions;
import sumi.gui.menu.WindowContext;
import sumi.gui.parts.Layouts;
import sumi.gui.settings.Setting;
import sumi.gui.settings.Settings;
import sumi.gui.settings.SideTab;

/** The tabs beside the move list. The book and the database are not touched until theirs is chosen. */
final class SideTabs {
    private static final List<SideTab> ORDER = List.of(SideTab.values());

    private SideTabs() {}

    static JComponent of(WindowContext work, LineWords lines) {
        GameController controller = work.controller();
        Settings settings = controller.settings();
        FileActions files = work.files();
        BookPanel book =
                new BookPanel(lines, files, work.dialogs(), work.sumi(), work.database(), work.drills(), work.window());
        DatabasePanel database =
                new DatabasePanel(work.database(), work.dialogs(), work.window(), files::explore, files::open);
        JTabbedPane tabs = new JTabbedPane();
        tabs.setFocusable(false);
        for (SideTab tab : ORDER) {
            JComponent content = switch (tab) {
                case ANALYSIS -> AnalysisPanel.of(lines);
                case REVIEW -> ReviewPanel.of(controller);
                case BOOK -> book.component();
                case DATABASE -> database.component();
            };
            content.setBorder(new ScaledEmptyBorder(Layouts.GAP, 0, 0, 0));
            tabs.addTab(tab.title(), content);
        }
        tabs.addChangeListener(_ -> settings.set(Setting.TAB, ORDER.get(tabs.getSelectedIndex())));
        controller.onChange(() -> {
            SideTab tab = settings.get(Setting.TAB);
            tabs.setSelectedIndex(ORDER.indexOf(tab));
            controller.setListsScores(tab == SideTab.DATABASE);
            if (tab == SideTab.BOOK) {
                book.refresh();
            } else if (tab == SideTab.DATABASE) {
                MoveScores scores = controller.scores();
                database.show(controller.cursor().position(), scores.searched(), scores.fromBook());
            }
        });
        return Layouts.card(tabs);
    }
}
