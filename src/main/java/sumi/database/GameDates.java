package sumi.database;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads the dates that files write: {@code 2023}, {@code 2023.??.??}, {@code 5/1/2023}, or seconds since 1970. */
final class GameDates {
    static final int NO_YEAR = 0;

    private static final Pattern YEAR = Pattern.compile("(?<!\\d)((?:1[89]|20)\\d\\d)(?:\\d{4})?(?!\\d)");
    private static final Pattern UNIX_TIME = Pattern.compile("\\d{9,10}");
    private static final Pattern NUMBER = Pattern.compile("[1-9]\\d*");

    private GameDates() {}

    static int year(String date) {
        if (UNIX_TIME.matcher(date).matches()) {
            return LocalDate.ofInstant(Instant.ofEpochSecond(Long.parseLong(date)), ZoneOffset.UTC)
                    .getYear();
        }
        Matcher year = YEAR.matcher(date);
        return year.find() ? Integer.parseInt(year.group(1)) : NO_YEAR;
    }

    /** The date and any time, without what formats spell differently: separators, leading zeros and unknown parts. */
    static String numbers(String date) {
        return NUMBER.matcher(date).results().map(MatchResult::group).collect(Collectors.joining(" "));
    }
}
