package sumi.game.format.pgn;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sumi.board.Color;
import sumi.board.Position;
import sumi.game.Result;
import sumi.game.Result.Ending;

/** A result in PGN: Black's discs and White's, as in {@code 47-17}, or {@code 1-0} for a win by Black with no count. */
public final class PgnResult {
    private static final Pattern SCORE = Pattern.compile("(\\d{1,2})\\h*-\\h*(\\d{1,2})");

    private PgnResult() {}

    public static @Nullable Result parse(String text, String termination, Position last) {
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
            // Beside a finished game, two numbers that are not its discs are a score with komi, and stand as they are.
            boolean areDiscs = !last.isOver() || (black == last.count(Color.BLACK) && white == last.count(Color.WHITE));
            int empties = areDiscs ? Math.max(0, 64 - black - white) : 0;
            return Result.counted(black - white + Integer.signum(black - white) * empties);
        }
        Color winner = black == 1 ? Color.BLACK : Color.WHITE;
        String cause = termination.toLowerCase(Locale.ROOT);
        if (cause.contains("time")) {
            return Result.wonBy(winner, Ending.TIMEOUT);
        }
        Result resigned = Result.wonBy(winner, Ending.RESIGNATION);
        return cause.contains("resign") ? resigned : Result.onBoard(last).orElse(resigned);
    }

    public static String format(Result result) {
        if (result.ending() != Ending.COUNT && result.margin() != 0) {
            return result.margin() > 0 ? "1-0" : "0-1";
        }
        int margin = Math.clamp(Math.round(result.margin()), -64, 64);
        int black = (64 + margin) / 2;
        return black + "-" + (black - margin);
    }
}
