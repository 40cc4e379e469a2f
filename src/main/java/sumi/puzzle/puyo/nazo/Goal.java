package sumi.puzzle.puyo.nazo;

import sumi.io.BadInputException;
import sumi.io.Require;

/**
 * What a puzzle asks for. Parts that its kind does not use are set to their defaults, so that equal goals are equal.
 *
 * @param orMore whether the number is a minimum, and not exact
 */
public record Goal(GoalKind kind, GoalColor color, int number, boolean orMore) {
    /** The ways to say a goal, for help and messages. */
    public static final String FORMS = "clear [COLOR], chain N, chain N clear [COLOR], colors N, cells N [COLOR],"
            + " groups N [COLOR], size N [COLOR], total colors N or total cells N [COLOR], where N+ is N or more";

    /** The most that a link can hold. */
    private static final int MAX_NUMBER = 63;

    public Goal {
        Require.inRange("a goal's number", number, 0, MAX_NUMBER);
        if (color == GoalColor.GARBAGE && (kind == GoalKind.GROUPS || kind == GoalKind.GROUP_SIZE)) {
            throw new BadInputException("the goal is about groups of garbage, which forms none");
        }
        color = kind.hasColor() ? color : GoalColor.ALL;
        number = kind == GoalKind.CLEAR ? 0 : number;
        orMore &= kind != GoalKind.CLEAR;
    }

    /** Reads words such as {@code chain 3}, {@code clear red} or {@code 12+ cells}. */
    public static Goal parse(String words) {
        return GoalText.parse(words);
    }

    /** A sentence for a player. */
    public String describe() {
        return GoalText.sentence(this);
    }

    boolean accepts(int value) {
        return orMore ? value >= number : value == number;
    }

    /** The words that {@link #parse} reads. */
    @Override
    public String toString() {
        return GoalText.words(this);
    }
}
