package sumi.gui.menu;

import java.util.stream.IntStream;
import javax.swing.JComponent;
import sumi.gui.control.GameController;
import sumi.gui.parts.Choice;
import sumi.gui.parts.Controls;
import sumi.gui.parts.Glyph;
import sumi.gui.parts.Layouts;
import sumi.search.Limits;
import sumi.session.Mode;

/** The buttons for what is done most: files, the opponent, the analysis and the review. */
public final class ToolBar {
    private ToolBar() {}

    public static JComponent of(GameController controller, Menus menus) {
        Choice<ModeChoice> mode = new Choice<>("Who plays", ModeChoice.ALL, ModeChoice::label)
                .onChoice(choice -> controller.setMode(choice.mode()));
        Choice<Integer> level = new Choice<>(
                        "The level at which the engine plays",
                        IntStream.rangeClosed(0, Limits.MAX_LEVEL).boxed().toList(),
                        number -> "Level " + number)
                .onChoice(controller::setLevel);
        controller.onChange(() -> {
            mode.follow(ModeChoice.of(controller.session().mode()));
            level.follow(controller.level());
            level.setVisible(controller.session().mode() != Mode.NONE);
        });
        JComponent files = Layouts.line(
                0,
                Controls.tool(menus.named("New Game"), Glyph.NEW),
                Controls.tool(menus.named("Enter a Scoresheet…"), Glyph.SCORESHEET),
                Controls.tool(menus.named("Open…"), Glyph.OPEN),
                Controls.tool(menus.named("Save"), Glyph.SAVE));
        return Layouts.row(
                null,
                Layouts.line(6, files, mode, level),
                Layouts.line(
                        6,
                        Controls.button(menus.named("Analyse"), Glyph.ANALYSE),
                        Controls.button(menus.named("Review"), Glyph.REVIEW),
                        Controls.tool(menus.named("Light or Dark"), Glyph.THEME)));
    }
}
