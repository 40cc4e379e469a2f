package sumi.gui.parts;

import com.formdev.flatlaf.extras.FlatSVGIcon;
import java.util.Locale;
import javax.swing.Icon;

/** The icons, which take the theme's colour of text. */
public enum Glyph {
    NEW,
    OPEN,
    SAVE,
    SCORESHEET,
    START,
    BACK,
    FORWARD,
    END,
    UNDO,
    ANALYSE,
    REVIEW,
    NUMBERS,
    MOBILITY,
    STABLE,
    PARITY,
    EDIT,
    THEME;

    public Icon icon() {
        return new FlatSVGIcon("sumi/gui/icons/" + name().toLowerCase(Locale.ROOT) + ".svg")
                .setColorFilter(new FlatSVGIcon.ColorFilter(_ -> Ink.TEXT.color()));
    }
}
