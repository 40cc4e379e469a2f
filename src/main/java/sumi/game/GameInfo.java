package sumi.game;

import org.jspecify.annotations.Nullable;
import sumi.board.Color;

/**
 * What a file says about a game besides its moves. Each text is one line, and empty when unknown.
 *
 * @param date as the file wrote it
 * @param imposedPlies how many of the first moves the players did not choose, if the file says
 * @param result as recorded, which after a resignation or with komi is not the count on the board
 */
public record GameInfo(
        String black,
        String white,
        String event,
        String date,
        @Nullable Result result,
        @Nullable Clock blackClock,
        @Nullable Clock whiteClock,
        @Nullable Integer imposedPlies) {
    public static final GameInfo NONE = of("", "", "", "");

    public GameInfo {
        black = oneLine(black);
        white = oneLine(white);
        event = oneLine(event);
        date = oneLine(date);
    }

    public GameInfo(
            String black,
            String white,
            String event,
            String date,
            @Nullable Result result,
            @Nullable Clock blackClock,
            @Nullable Clock whiteClock) {
        this(black, white, event, date, result, blackClock, whiteClock, null);
    }

    public static GameInfo of(String black, String white, String event, String date) {
        return new GameInfo(black, white, event, date, null, null, null);
    }

    public String name(Color side) {
        return side == Color.BLACK ? black : white;
    }

    public GameInfo withName(Color side, String name) {
        return side == Color.BLACK
                ? new GameInfo(name, white, event, date, result, blackClock, whiteClock, imposedPlies)
                : new GameInfo(black, name, event, date, result, blackClock, whiteClock, imposedPlies);
    }

    public GameInfo withResult(@Nullable Result newResult) {
        return new GameInfo(black, white, event, date, newResult, blackClock, whiteClock, imposedPlies);
    }

    public GameInfo withClocks(@Nullable Clock forBlack, @Nullable Clock forWhite) {
        return new GameInfo(black, white, event, date, result, forBlack, forWhite, imposedPlies);
    }

    public GameInfo withImposedPlies(@Nullable Integer plies) {
        return new GameInfo(black, white, event, date, result, blackClock, whiteClock, plies);
    }

    /** Control characters go, so that a name can neither break a line-based format nor drive a terminal. */
    public static String oneLine(String text) {
        char[] chars = text.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            chars[i] = Character.isISOControl(chars[i]) ? ' ' : chars[i];
        }
        return new String(chars).strip();
    }
}
