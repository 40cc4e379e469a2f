package sumi.puzzle.just10;

import java.util.Locale;

/** The ways to find the rectangles. All give the same results in the same order. */
public enum FinderMethod {
    NAIVE,
    PREFIX,
    TWO_POINTER,
    IMOS,
    AUTO;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
