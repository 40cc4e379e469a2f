package sumi.gui.parts;

import sumi.render.Numbers;

/** Scores as the window writes them: whole numbers when exact, and else with one decimal. */
public final class ScoreText {
    private ScoreText() {}

    public static String of(double discs, boolean exact) {
        return typeset(Numbers.signed(discs, exact ? 0 : 1));
    }

    /** With true minus signs before its numbers. */
    public static String typeset(String text) {
        return text.replaceAll("(?<![^\\s(])-(?=\\d)", "−");
    }

    public static String loss(double discs, boolean exact) {
        return Numbers.decimal(discs, exact ? 0 : 1);
    }
}
