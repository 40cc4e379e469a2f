package sumi.gui.settings;

import java.util.Locale;

/** The tabs beside the move list. */
public enum SideTab {
    ANALYSIS,
    REVIEW,
    BOOK,
    DATABASE;

    public String title() {
        return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT);
    }
}
