package sumi.analysis.player;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sumi.game.Game;
import sumi.game.format.syntax.FileDates;

/** Divides games by time, for a trend. */
final class Periods {
    private static final Pattern DAY = Pattern.compile("\\d{4}(-\\d\\d){0,2}");

    /** The lengths of a day's, a month's and a year's names. */
    private static final List<Integer> UNITS = List.of(10, 7, 4);

    private static final int MOST_PERIODS = 16;
    private static final int MOST_RUNS = 8;
    private static final int SHORTEST_RUN = 5;

    private Periods() {}

    /** As {@code 2023-10-05}, as far as it is known; empty if the year is not. */
    static String day(Game game) {
        Matcher day = DAY.matcher(FileDates.inSgf(game.info().date()));
        return day.lookingAt() ? day.group() : "";
    }

    /**
     * Days, months or years, whichever is the finest that all dates have and that does not make too many. Games without
     * a date are left out. If the dates tell no games apart, the periods are runs of games in their order.
     */
    static List<GameGroup> of(List<OwnGame> games) {
        List<OwnGame> dated =
                games.stream().filter(game -> !game.date().isEmpty()).toList();
        List<GameGroup> periods = List.of();
        for (int unit : UNITS) {
            boolean isWanted = periods.isEmpty() || periods.size() > MOST_PERIODS;
            if (isWanted && dated.stream().allMatch(game -> game.date().length() >= unit)) {
                periods = byDate(dated, unit);
            }
        }
        return periods.size() > 1 ? periods : runs(games);
    }

    private static List<GameGroup> byDate(List<OwnGame> games, int unit) {
        return games.stream()
                .collect(groupingBy(game -> game.date().substring(0, unit), TreeMap::new, toList()))
                .entrySet()
                .stream()
                .map(period -> new GameGroup(period.getKey(), period.getValue()))
                .toList();
    }

    private static List<GameGroup> runs(List<OwnGame> games) {
        int length = Math.max(SHORTEST_RUN, Math.ceilDiv(games.size(), MOST_RUNS));
        List<GameGroup> runs = new ArrayList<>();
        for (int first = 0; first < games.size(); first += length) {
            int end = Math.min(first + length, games.size());
            String name = end == first + 1 ? "game " + end : "games " + (first + 1) + "-" + end;
            runs.add(new GameGroup(name, games.subList(first, end)));
        }
        return runs;
    }
}
