package sumi.game;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sumi.board.Color;
import sumi.io.BadInputException;
import sumi.io.TextReader;

/**
 * What a file says about a game besides its moves. Each text is one line, and empty when unknown.
 *
 * @param date as the file wrote it
 * @param imposedPlies how many of the first moves the players did not choose, if the file says
 * @param result as recorded, which after a resignation or with komi is not the count on the board
 * @param tags all else that the file says, and its own words for the date, the result, the clocks and the imposed moves,
 *     which go when those change
 */
public record GameInfo(
        String black,
        String white,
        String event,
        String date,
        @Nullable Result result,
        @Nullable Clock blackClock,
        @Nullable Clock whiteClock,
        @Nullable Integer imposedPlies,
        List<Tag> tags) {
    public static final GameInfo NONE = of("", "", "", "");

    public GameInfo {
        black = oneLine(requireDecoded(black));
        white = oneLine(requireDecoded(white));
        event = oneLine(requireDecoded(event));
        date = oneLine(requireDecoded(date));
        tags = List.copyOf(tags);
    }

    public static GameInfo of(String black, String white, String event, String date) {
        return new GameInfo(black, white, event, date, null, null, null, null, List.of());
    }

    public String name(Color side) {
        return side == Color.BLACK ? black : white;
    }

    /** {@code Ann - Bob, Paris Open, 2023}, as far as that is known. */
    public Optional<String> label() {
        return Optional.of(known(", ", known(" - ", black, white), event, date)).filter(label -> !label.isEmpty());
    }

    public GameInfo withName(Color side, String name) {
        return side == Color.BLACK
                ? new GameInfo(name, white, event, date, result, blackClock, whiteClock, imposedPlies, tags)
                : new GameInfo(black, name, event, date, result, blackClock, whiteClock, imposedPlies, tags);
    }

    public GameInfo withEvent(String newEvent) {
        return new GameInfo(black, white, newEvent, date, result, blackClock, whiteClock, imposedPlies, tags);
    }

    public GameInfo withDate(String newDate) {
        List<Tag> rest = tagsBut("DT", "Date", "Time");
        return new GameInfo(black, white, event, newDate, result, blackClock, whiteClock, imposedPlies, rest);
    }

    public GameInfo withResult(@Nullable Result newResult) {
        List<Tag> rest = tagsBut("RE", "Result", "Termination", "Margin");
        return new GameInfo(black, white, event, date, newResult, blackClock, whiteClock, imposedPlies, rest);
    }

    public GameInfo withClocks(@Nullable Clock forBlack, @Nullable Clock forWhite) {
        boolean same = Objects.equals(forBlack, blackClock) && Objects.equals(forWhite, whiteClock);
        List<Tag> rest = same ? tags : tagsBut("TM", "TimeControl", "TI", "TB", "TW");
        return new GameInfo(black, white, event, date, result, forBlack, forWhite, imposedPlies, rest);
    }

    public GameInfo withImposedPlies(@Nullable Integer plies) {
        List<Tag> rest = Objects.equals(plies, imposedPlies) ? tags : tagsBut("ON", "Variant");
        return new GameInfo(black, white, event, date, result, blackClock, whiteClock, plies, rest);
    }

    public GameInfo withTags(List<Tag> newTags) {
        return new GameInfo(black, white, event, date, result, blackClock, whiteClock, imposedPlies, newTags);
    }

    /** Control characters go, so that a name can neither break a line-based format nor drive a terminal. */
    public static String oneLine(String text) {
        return withoutControls(text).strip();
    }

    static String withoutControls(String text) {
        char[] chars = text.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            chars[i] = Character.isISOControl(chars[i]) ? ' ' : chars[i];
        }
        return new String(chars);
    }

    /** Text with lost letters is not kept, since saving it would lose them in the file too. */
    static String requireDecoded(String text) {
        if (text.indexOf(TextReader.UNDECODABLE) >= 0) {
            throw new BadInputException(
                    "a name or comment is not in the encoding that the file began in, or that SGF names in CA: save the file as UTF-8");
        }
        return text;
    }

    private static String known(String separator, String... parts) {
        return Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining(separator));
    }

    private List<Tag> tagsBut(String... names) {
        return tags.stream()
                .filter(tag -> List.of(names).stream().noneMatch(tag.name()::equalsIgnoreCase))
                .toList();
    }
}
