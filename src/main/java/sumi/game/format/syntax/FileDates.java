package sumi.game.format.syntax;

import java.time.Instant;
import java.time.LocalDate;
import java.time.Month;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Spells dates as SGF and PGN want them. One that is ambiguous, such as 5/6/2023, or is no date, stays as it is. */
public final class FileDates {
    /** A time of day, or SGF's further days. */
    private static final String REST = "(?<rest>,?[T_\\h]+\\d\\d?:\\d\\d.*|,[\\d,-]+)?";

    private static final String GAP = "[-./,\\h年月]{1,3}";
    private static final String YEAR = "(?<year>[12]\\d{3})";
    private static final String MONTH = "(?<month>\\d\\d?|\\?\\?|[a-z]{3,9})";
    private static final String DAY = "(?<day>\\d\\d?|\\?\\?)(?:st|nd|rd|th|日)?";
    private static final String WEEKDAY = "(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,?\\h+)?";

    private static final List<Pattern> SPELLINGS = Stream.of(
                    YEAR + "(?:" + GAP + MONTH + "(?:" + GAP + DAY + ")?)?",
                    YEAR + "(?<month>\\d\\d)(?<day>\\d\\d)",
                    WEEKDAY + "(?:" + DAY + GAP + ")?" + MONTH + GAP + YEAR,
                    // With points, the day comes first.
                    WEEKDAY + "(?!\\d+\\.)" + MONTH + GAP + DAY + GAP + YEAR)
            .map(spelling -> Pattern.compile("(?i)" + spelling + REST))
            .toList();

    private static final Pattern UNIX_TIME = Pattern.compile("\\d{9,10}");
    private static final Pattern TIME = Pattern.compile("\\d\\d:\\d\\d:\\d\\d");

    /** A month or day that is unknown is 0. */
    private record Day(int year, int month, int day, String rest) {
        boolean exists() {
            return month >= 0
                    && month <= 12
                    && day <= (month == 0 ? 0 : YearMonth.of(year, month).lengthOfMonth());
        }

        String spelled(String separator, String unknown) {
            return year + part(month, separator, unknown) + part(day, separator, unknown);
        }

        private static String part(int number, String separator, String unknown) {
            return number == 0 ? unknown : separator + (number < 10 ? "0" : "") + number;
        }
    }

    private FileDates() {}

    public static boolean isDate(String text) {
        return parse(text).isPresent();
    }

    public static String inSgf(String date) {
        return parse(date).map(day -> day.spelled("-", "")).orElse(date);
    }

    public static String inPgn(String date) {
        return parse(date).map(day -> day.spelled(".", ".??")).orElse(date);
    }

    /** What follows the day, and those two leave out. */
    public static String rest(String date) {
        return parse(date).map(Day::rest).orElse("");
    }

    /** What tells two moments of one day apart. */
    public static String withinDay(String date) {
        return UNIX_TIME.matcher(date).matches() ? date : rest(date);
    }

    public static Optional<String> timeOfDay(String date) {
        return TIME.matcher(rest(date)).results().map(MatchResult::group).findFirst();
    }

    private static Optional<Day> parse(String date) {
        String text = UNIX_TIME.matcher(date).matches()
                ? LocalDate.ofInstant(Instant.ofEpochSecond(Long.parseLong(date)), ZoneOffset.UTC)
                        .toString()
                : date;
        List<Day> readings = SPELLINGS.stream()
                .map(spelling -> spelling.matcher(text))
                .filter(Matcher::matches)
                .map(parts -> new Day(
                        number(parts.group("year")),
                        number(parts.group("month")),
                        number(parts.group("day")),
                        Optional.ofNullable(parts.group("rest")).orElse("")))
                .filter(Day::exists)
                .distinct()
                .toList();
        return readings.size() == 1 ? Optional.of(readings.getFirst()) : Optional.empty();
    }

    /** -1 for a word that is no month. */
    private static int number(@Nullable String part) {
        if (part == null || part.equals("??")) {
            return 0;
        }
        return Character.isDigit(part.charAt(0))
                ? Integer.parseInt(part)
                : Stream.of(Month.values())
                        .filter(month -> month.name().startsWith(part.toUpperCase(Locale.ROOT)))
                        .mapToInt(Month::getValue)
                        .findFirst()
                        .orElse(-1);
    }
}
