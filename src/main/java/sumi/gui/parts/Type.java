package sumi.gui.parts;

import java.awt.Font;
import java.awt.font.FontRenderContext;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/** The sizes and weights of drawn text, before the screen's scale. */
public enum Type {
    SMALL("defaultFont", 11.5f),
    BODY("defaultFont", 13),
    STRONG("semibold.font", 13),
    LARGE("semibold.font", 20);

    /** Fractional widths are the same at every scale. */
    private static final FontRenderContext MEASURE = new FontRenderContext(null, true, true);

    private final String key;
    private final float size;
    private @Nullable Font font;

    Type(String key, float size) {
        this.key = key;
        this.size = size;
    }

    public Font font() {
        if (font == null) {
            font = UIManager.getFont(key).deriveFont(size);
        }
        return font;
    }

    public double widthOf(String text) {
        return font().getStringBounds(text, MEASURE).getWidth();
    }
}
