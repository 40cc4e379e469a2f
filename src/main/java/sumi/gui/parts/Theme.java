package sumi.gui.parts;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import com.formdev.flatlaf.fonts.inter.FlatInterFont;

/** Light or dark. The colours and the controls' shapes are in the resources under {@code sumi/gui/themes}. */
public enum Theme {
    LIGHT,
    DARK;

    static {
        FlatInterFont.installLazy();
        FlatLaf.setPreferredFontFamily(FlatInterFont.FAMILY);
        FlatLaf.setPreferredSemiboldFontFamily(FlatInterFont.FAMILY_SEMIBOLD);
        FlatLaf.registerCustomDefaultsSource("sumi.gui.themes");
    }

    /** Also redraws the windows that are open. */
    public void install() {
        FlatLaf.setup(this == DARK ? new FlatDarkLaf() : new FlatLightLaf());
        FlatLaf.updateUI();
    }

    public Theme other() {
        return this == DARK ? LIGHT : DARK;
    }
}
