package sumi.gui.parts;

import com.formdev.flatlaf.util.ColorFunctions;
import java.awt.Color;
import java.util.Locale;
import javax.swing.UIManager;
import sumi.analysis.MoveReview;

/** A colour by its use. The theme says what it is. */
public enum Ink {
    CARD,
    TEXT,
    QUIET,
    RULE,
    ACCENT,
    HOVER,
    SELECTION,
    PLOT,
    FRAME,
    BEST,
    CLOSE,
    DOUBTFUL,
    MISTAKE,
    BLUNDER;

    /** Less would show as nothing lost. */
    private static final double LEAST_LOSS = 0.05;

    private final String key = "Sumi." + name().toLowerCase(Locale.ROOT);

    /** For a move that scores this many discs less than the best. */
    public static Ink ofLoss(double discs) {
        if (discs < LEAST_LOSS) {
            return BEST;
        }
        if (discs < MoveReview.MISTAKE) {
            return discs < MoveReview.MISTAKE / 2.0 ? CLOSE : DOUBTFUL;
        }
        return discs < 2 * MoveReview.MISTAKE ? MISTAKE : BLUNDER;
    }

    /** The move that decided the game is red, however little it lost. */
    public static Ink ofVerdict(MoveReview verdict, String mark) {
        return mark.equals("??") ? BLUNDER : ofLoss(verdict.loss());
    }

    public Color color() {
        return UIManager.getColor(key);
    }

    /** As a background for text of this colour. */
    public Color tint() {
        return ColorFunctions.fade(color(), 0.15f);
    }
}
