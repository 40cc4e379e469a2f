package sumi.puzzle.puyo.nazo;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import sumi.io.BadInputException;

/** Goals in words. Their order is free, so {@code 3-chain} and {@code all clear} read as players write them. */
final class GoalText {
    private static final Pattern TOKEN = Pattern.compile("at[ _-]least|or[ _-]more|\\p{L}+|\\d{1,9}|[^\\s,_-]");
    private static final Pattern OR_MORE = Pattern.compile("\\+|at.least|or.more");
    private static final Set<String> FILLERS = Set.of("exactly", "and", "a", "of", "in", "pop");
    private static final Map<String, String> SPELLINGS = Map.of(
            "colours", "colors",
            "colour", "colors",
            "color", "colors",
            "coloured", "colored",
            "chains", "chain",
            "cell", "cells",
            "puyos", "cells",
            "group", "groups");

    private GoalText() {}

    static Goal parse(String text) {
        List<String> words = new ArrayList<>(TOKEN.matcher(text.toLowerCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .map(word -> SPELLINGS.getOrDefault(word, word))
                .filter(word -> !FILLERS.contains(word))
                .toList());
        boolean orMore = words.removeIf(OR_MORE.asMatchPredicate());
        List<String> numbers =
                words.stream().filter(word -> word.matches("\\d+")).toList();
        words.removeAll(numbers);
        List<GoalColor> colors = Arrays.stream(GoalColor.values())
                .filter(color -> words.remove(color.toString()))
                .toList();
        // In "clear all red", the colour is red.
        boolean oneColor = colors.size() <= 1 || (colors.size() == 2 && colors.getFirst() == GoalColor.ALL);
        GoalColor color = colors.isEmpty() ? GoalColor.ALL : colors.getLast();
        // "Clear red cells" and "group size" say no more than "clear red" and "size".
        if (words.contains("clear") || words.contains("size")) {
            words.remove(words.contains("clear") ? "cells" : "groups");
        }
        for (GoalKind kind : GoalKind.values()) {
            if (Set.copyOf(words).equals(keywords(kind))
                    && numbers.size() == (kind == GoalKind.CLEAR ? 0 : 1)
                    && oneColor
                    && (kind.hasColor() || colors.isEmpty())) {
                return new Goal(kind, color, numbers.isEmpty() ? 0 : Integer.parseInt(numbers.getFirst()), orMore);
            }
        }
        throw new BadInputException("unknown goal '" + text + "'; expected " + Goal.FORMS);
    }

    static String words(Goal goal) {
        String number = goal.number() + (goal.orMore() ? "+" : "");
        String color = goal.color() == GoalColor.ALL ? "" : " " + goal.color();
        return switch (goal.kind()) {
            case CLEAR -> "clear " + goal.color();
            case TOTAL_COLORS -> "total colors " + number;
            case TOTAL_CELLS -> "total cells " + number + color;
            case CHAIN -> "chain " + number;
            case CHAIN_AND_CLEAR -> "chain " + number + " clear " + goal.color();
            case COLORS -> "colors " + number;
            case CELLS -> "cells " + number + color;
            case GROUPS -> "groups " + number + color;
            case GROUP_SIZE -> "size " + number + color;
        };
    }

    static String sentence(Goal goal) {
        String number = (goal.orMore() ? "at least " : "exactly ") + goal.number() + " ";
        String plural = goal.number() == 1 ? "" : "s";
        String color = switch (goal.color()) {
            case ALL -> "";
            case COLORED -> "coloured ";
            default -> goal.color() + " ";
        };
        return switch (goal.kind()) {
            case CLEAR -> "Clear every " + color + "puyo";
            case TOTAL_COLORS -> "Pop " + number + "colour" + plural + " in all";
            case TOTAL_CELLS -> "Pop " + number + color + "puyo" + plural + " in all";
            case CHAIN -> "Fire a chain of " + number + "step" + plural;
            case CHAIN_AND_CLEAR -> "Clear every " + color + "puyo with a chain of " + number + "step" + plural;
            case COLORS -> "Pop " + number + "colour" + plural + " at once";
            case CELLS -> "Pop " + number + color + "puyo" + plural + " at once";
            case GROUPS -> "Pop " + number + color + "group" + plural + " at once";
            case GROUP_SIZE -> "Pop a group of " + number + color + "puyo" + plural;
        };
    }

    private static Set<String> keywords(GoalKind kind) {
        return switch (kind) {
            case CLEAR -> Set.of("clear");
            case TOTAL_COLORS -> Set.of("total", "colors");
            case TOTAL_CELLS -> Set.of("total", "cells");
            case CHAIN -> Set.of("chain");
            case CHAIN_AND_CLEAR -> Set.of("chain", "clear");
            case COLORS -> Set.of("colors");
            case CELLS -> Set.of("cells");
            case GROUPS -> Set.of("groups");
            case GROUP_SIZE -> Set.of("size");
        };
    }
}
