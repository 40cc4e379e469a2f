package sumi.gui.menu;

import java.awt.event.KeyEvent;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import sumi.engine.Version;
import sumi.gui.dialog.Dialogs;
import sumi.gui.parts.Controls;
import sumi.gui.parts.Ink;
import sumi.gui.parts.Layouts;
import sumi.gui.parts.Sheet;
import sumi.gui.parts.SheetView;
import sumi.gui.parts.Type;

/** A short guide, beside the shortcuts as the menus have them. */
final class HelpMenu {
    /** Paragraphs, of which those that begin with {@code #} are headings. */
    private static final String GUIDE = """
            # An evening after a tournament
            Enter a Scoresheet takes a game's players and moves, and offers repairs if a move is wrong. \
            Review finds where the discs went, and M goes from mistake to mistake. \
            Saving as SGF or PGN keeps the review. The Study menu sums up your games, and drills what you missed.
            # Scores
            Scores are in discs for the side that moves. A whole number is exact. \
            Under or beside a score stands its source: exact, book, or the depth of the search. \
            18@87% is depth 18, with cuts that are each right 87 times in 100.
            The best move is green. The others go through yellow and orange to red as they lose more. \
            A ring marks the move that was played. ? is a mistake of 4 discs or more, and ?? decided the game.
            # Lines
            Point at a move in a list, or rest on its square, to see its line. \
            Point along the line to play through it, and click to add it to the game.
            # Overlays
            Mobility: the number at a move is how many replies it leaves, and small discs show where the opponent could play.
            Stable discs, which can never be flipped, have a golden ring.
            Parity: odd regions of empty squares are yellow, and even ones blue.
            # Variations and corrections
            Another move in mid-game starts a variation. To correct a move and keep those after it, \
            right-click it in the list. The mouse wheel over the board steps through the game.
            """;

    private HelpMenu() {}

    static JMenu of(Dialogs dialogs, JMenuBar menus) {
        JMenu menu = Actions.menu("Help");
        menu.add(Actions.action("Guide and Keys", KeyEvent.VK_F1, 0, () -> open(dialogs, menus)));
        String about = Version.NAME + " " + Version.NUMBER + "\nAn Othello engine, under the MIT licence.";
        menu.add(Actions.action("About Sumi", () -> dialogs.tell(about)));
        return menu;
    }

    private static void open(Dialogs dialogs, JMenuBar menus) {
        SheetView guide = new SheetView("Guide");
        guide.display(HelpMenu::writeGuide);
        SheetView keys = new SheetView("Keys");
        keys.display(sheet -> writeKeys(sheet, menus));
        JComponent content = Layouts.row(
                null,
                Layouts.sized(Layouts.card(Layouts.scrolled(guide)), 540, 580),
                Layouts.sized(Layouts.card(Layouts.scrolled(keys)), 330, 0));
        dialogs.open("Guide and Keys", content, () -> {});
    }

    private static void writeGuide(Sheet sheet) {
        for (String paragraph : GUIDE.lines().toList()) {
            if (paragraph.startsWith("# ")) {
                sheet.heading(paragraph.substring(2));
            } else {
                sheet.paragraph(paragraph, Ink.TEXT);
                sheet.gap(3);
            }
        }
    }

    private static void writeKeys(Sheet sheet, JMenuBar menus) {
        for (int index = 0; index < menus.getMenuCount(); index++) {
            JMenu menu = menus.getMenu(index);
            sheet.heading(menu.getText());
            Menus.actionsIn(menu)
                    .forEach(action -> Controls.keyOf(action).ifPresent(key -> {
                        sheet.row(Sheet.TEXT_ROW + 2, 0);
                        sheet.cell(String.valueOf(action.getValue(Action.NAME)), Type.BODY, sheet.width() / 2);
                        sheet.cell(key, Type.BODY, sheet.room()).right().ink(Ink.QUIET);
                    }));
        }
    }
}
