package sumi.puzzle.puyo;

import java.util.Locale;

/** A pair dropped with its axis in a column. */
public record Placement(Pair pair, int column, Rotation rotation) {
    /** Where the child is, seen from the axis. */
    public enum Rotation {
        UP,
        RIGHT,
        DOWN,
        LEFT;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public int childColumn() {
        return switch (rotation) {
            case UP, DOWN -> column;
            case RIGHT -> column + 1;
            case LEFT -> column - 1;
        };
    }

    Field dropOn(Field field) {
        return rotation == Rotation.DOWN
                ? field.drop(pair.child(), column).drop(pair.axis(), column)
                : field.drop(pair.axis(), column).drop(pair.child(), childColumn());
    }
}
