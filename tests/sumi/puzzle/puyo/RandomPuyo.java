package sumi.puzzle.puyo;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import sumi.puzzle.grid.Grid;
import sumi.puzzle.puyo.nazo.Goal;
import sumi.puzzle.puyo.nazo.GoalColor;
import sumi.puzzle.puyo.nazo.GoalKind;

/** Random fields, pairs and goals for properties. */
public final class RandomPuyo {
    private RandomPuyo() {}

    /** Some cells float, and half of the fields reach the hidden row. */
    public static Grid field(Random random) {
        int rows = random.nextBoolean() ? Field.HEIGHT : random.nextInt(1, Field.HEIGHT);
        return field(random, rows, random.nextInt(2, 6), random.nextDouble(0.2), random.nextDouble(0.4));
    }

    public static Grid field(Random random, int rows, int colors, double empty, double garbage) {
        return Grid.of(rows, Field.WIDTH, (_, _) -> {
            Puyo puyo = random.nextDouble() < garbage ? Puyo.GARBAGE : color(random, colors);
            return random.nextDouble() < empty ? Puyo.EMPTY.code() : puyo.code();
        });
    }

    public static List<Pair> pairs(Random random, int count, int colors) {
        return Stream.generate(() -> new Pair(color(random, colors), color(random, colors)))
                .limit(count)
                .toList();
    }

    public static Goal goal(Random random, GoalKind kind, int maxNumber) {
        GoalColor color = List.of(GoalColor.values()).get(random.nextInt(GoalColor.values().length));
        boolean groups = kind == GoalKind.GROUPS || kind == GoalKind.GROUP_SIZE;
        return new Goal(
                kind,
                groups && color == GoalColor.GARBAGE ? GoalColor.ALL : color,
                random.nextInt(maxNumber + 1),
                random.nextBoolean());
    }

    private static Puyo color(Random random, int colors) {
        return Puyo.COLORS.get(random.nextInt(colors));
    }
}
