package sumi.game.format;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sumi.board.Color;
import sumi.board.Position;
import sumi.game.Result;
import sumi.game.Result.Ending;

/** A result in PGN: Black's discs and White's, as in {@code 47-17}, or {@code 1-0} for a win by Black with no count. */
final class PgnResult {
    private static final Pattern SCORE = Pattern.compile("(\\d{1,2})\\h*-\\h*(\\d{1,2})");

    private PgnResult() {}

    static @Nullable Result parse(String text, String termination, Position last) {
        if (text.equals("1/2-1/2")) {
            return Result.counted(0);
        }
        Matcher score = SCORE.matcher(text);
        if (!score.matches()) {
            return null;
        }
        int black = Integer.parseInt(score.group(1));
        int white = Integer.parseInt(score.group(2));
        if (black + white != 1) {
            return Result.counted(black - white);
        }
        Color winner = black == 1 ? Color.BLACK : Color.WHITE;
        String cause = termination.toLowerCase(Locale.ROOT);
        if (cause.contains("time")) {
            return Result.wonBy(winner, Ending.TIMEOUT);
        }
        Result resigned = Result.wonBy(winner, Ending.RESIGNATION);
        return cause.contains("resign") ? resigned : Result.onBoard(last).orElse(resigned);
    }

    static String format(Result result, Position last) {
        if (result.ending() != Ending.COUNT && result.margin() != 0) {
            return result.margin() > 0 ? "1-0" : "0-1";
        }
        int margin = wholeMargin(result);
        boolean isTheCount =
                last.isOver() && last.count(Color.BLACK) - last.count(Color.WHITE) == margin && last.empties() < 60;
        int black = isTheCount ? last.count(Color.BLACK) : (64 + margin) / 2;
        return black + "-" + (black - margin);
    }

    /** The nearest margin that a count of discs can show. */
    static int wholeMargin(Result result) {
        return Math.clamp(Math.round(result.margin()), -64, 64);
    }
}
