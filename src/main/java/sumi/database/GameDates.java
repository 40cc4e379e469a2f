package sumi.database;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import sumi.game.format.syntax.FileDates;

/** The parts of a date that filters and the search for duplicates go by, however a file spells it. */
final class GameDates {
    static final int NO_YEAR = 0;

    private static final Pattern YEAR = Pattern.compile("(?<!\\d)((?:1[89]|20)\\d\\d)(?:\\d{4})?(?!\\d)");

    private static final Pattern NUMBER = Pattern.compile("[1-9]\\d*");

    private GameDates() {}

    static int year(String date) {
        Matcher year = YEAR.matcher(FileDates.inSgf(date));
        return year.find() ? Integer.parseInt(year.group(1)) : NO_YEAR;
    }

    static String day(String date) {
        return numbers(FileDates.inSgf(date));
    }

    /** Empty if there is only the day, which is all that SGF and PGN keep in a date. */
    static String time(String date) {
        return numbers(FileDates.withinDay(date));
    }

    /** Without what formats spell differently: separators, leading zeros and unknown parts. */
    private static String numbers(String date) {
        return NUMBER.matcher(date).results().map(MatchResult::group).collect(Collectors.joining(" "));
    }
}
