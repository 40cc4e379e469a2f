package sumi.puzzle.puyo;

import java.util.List;
import java.util.Locale;

/** A pair dropped with its axis in a column. */
public record Placement(Pair pair, int column, Rotation rotation) {
    /** Where the child is, seen from the axis. */
    public enum Rotation {
        UP,
        RIGHT,
        DOWN,
        LEFT;

        private static final List<Rotation> CLOCKWISE = List.of(UP, RIGHT, DOWN, LEFT);

        /** Clockwise from {@link #UP}. */
        public int quarterTurns() {
            return CLOCKWISE.indexOf(this);
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** How many values {@link #index()} has. Two of them put the child outside the field. */
    public static final int INDEXES = 4 * Field.WIDTH;

    public static Placement ofIndex(Pair pair, int index) {
        return new Placement(pair, index % Field.WIDTH, Rotation.CLOCKWISE.get(index / Field.WIDTH));
    }

    public int index() {
        return rotation.quarterTurns() * Field.WIDTH + column;
    }

    public boolean isInsideField() {
        return Math.min(column, childColumn()) >= 0 && Math.max(column, childColumn()) < Field.WIDTH;
    }

    public int childColumn() {
        return switch (rotation) {
            case UP, DOWN -> column;
            case RIGHT -> column + 1;
            case LEFT -> column - 1;
        };
    }

    public Field dropOn(Field field) {
        boolean childFirst = rotation == Rotation.DOWN;
        return field.drop(childFirst ? pair.child() : pair.axis(), column)
                .drop(childFirst ? pair.axis() : pair.child(), childColumn());
    }
}
