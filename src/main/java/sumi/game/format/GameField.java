package sumi.game.format;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sumi.board.Color;
import sumi.board.Position;
import sumi.game.GameCursor;
import sumi.game.GameInfo;
import sumi.game.Result;
import sumi.game.format.pgn.PgnResult;
import sumi.game.format.syntax.FileDates;
import sumi.game.format.syntax.MoveText;
import sumi.io.BadInputException;

/** What a user may fill in at the top of a scoresheet, as text. */
public enum GameField {
    BLACK,
    WHITE,
    EVENT,
    DATE,
    RESULT;

    private static final Pattern COUNT = Pattern.compile("(\\d{1,2})\\h*+[-:/\\h]\\h*+(\\d{1,2})");

    /** Empty if it is unknown. */
    public String of(GameCursor cursor) {
        GameInfo info = cursor.line().info();
        return switch (this) {
            case BLACK -> info.black();
            case WHITE -> info.white();
            case EVENT -> info.event();
            case DATE -> info.date();
            case RESULT -> cursor.line().result().map(PgnResult::format).orElse("");
        };
    }

    /** An empty text clears it. The text that it has already changes nothing, whatever a file had there. */
    public GameCursor set(GameCursor cursor, String text) {
        String value = GameInfo.oneLine(text);
        if (value.equals(of(cursor))) {
            return cursor;
        }
        return switch (this) {
            case BLACK -> cursor.withInfo(info -> info.withName(Color.BLACK, value));
            case WHITE -> cursor.withInfo(info -> info.withName(Color.WHITE, value));
            case EVENT -> cursor.withInfo(info -> info.withEvent(value));
            case DATE -> cursor.withInfo(info -> info.withDate(value.isEmpty() ? "" : parseDate(value)));
            case RESULT -> cursor.withResult(value.isEmpty() ? null : parseResult(value));
        };
    }

    /** Black's discs and White's, as {@code 33-31}; or {@code 1-0} for a win by Black that was not counted. */
    public static Result parseResult(String text) {
        Matcher count = COUNT.matcher(MoveText.plain(text).strip());
        return Optional.of(count)
                .filter(Matcher::matches)
                .filter(_ -> Integer.parseInt(count.group(1)) + Integer.parseInt(count.group(2)) <= Long.SIZE)
                .map(_ -> PgnResult.parse(count.group(1) + "-" + count.group(2), "", Position.START))
                .orElseThrow(() -> new BadInputException(MoveText.quoted(text)
                        + " is not a result: expected Black's discs and White's, at most 64 in all, as 33-31"));
    }

    /** As commands spell it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }

    private static String parseDate(String text) {
        if (text.equalsIgnoreCase("today")) {
            return LocalDate.now(ZoneId.systemDefault()).toString();
        }
        if (!FileDates.isDate(text)) {
            throw new BadInputException(MoveText.quoted(text)
                    + " is no date, or could be two: write it as 2024-05-06, 6 May 2024, 2024 or today");
        }
        return FileDates.inSgf(text) + FileDates.rest(text);
    }
}
