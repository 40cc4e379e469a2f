package sumi.gui.parts;

import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.util.EnumMap;
import java.util.Map;
import javax.swing.UIManager;

/** The sizes and weights of drawn text, before the screen's scale. */
public enum Type {
    SMALL("defaultFont", 11.5f),
    BODY("defaultFont", 13),
    STRONG("semibold.font", 13),
    LARGE("semibold.font", 20);

    /** Fractional widths are the same at every scale. */
    private static final FontRenderContext MEASURE = new FontRenderContext(null, true, true);

    private static final Map<Type, Font> FONTS = new EnumMap<>(Type.class);

    private final String key;
    private final float size;

    Type(String key, float size) {
        this.key = key;
        this.size = size;
    }

    public Font font() {
        return FONTS.computeIfAbsent(this, _ -> UIManager.getFont(key).deriveFont(size));
    }

    public double widthOf(String text) {
        return font().getStringBounds(text, MEASURE).getWidth();
    }
}
