package sumi.puzzle.puyo.nazo;

import java.util.List;
import java.util.Locale;
import sumi.puzzle.puyo.Field;
import sumi.puzzle.puyo.Mask;
import sumi.puzzle.puyo.Puyo;

/** The cells that a goal is about. */
public enum GoalColor {
    ALL(Puyo.COLORS),
    RED(List.of(Puyo.RED)),
    GREEN(List.of(Puyo.GREEN)),
    BLUE(List.of(Puyo.BLUE)),
    YELLOW(List.of(Puyo.YELLOW)),
    PURPLE(List.of(Puyo.PURPLE)),
    GARBAGE(List.of()),
    /** All but garbage. */
    COLORED(Puyo.COLORS);

    @SuppressWarnings("ImmutableEnumChecker") // Each list comes from List.of.
    private final List<Puyo> colors;

    GoalColor(List<Puyo> colors) {
        this.colors = colors;
    }

    /** Its colours, of which garbage is none. */
    List<Puyo> colors() {
        return colors;
    }

    boolean includesGarbage() {
        return this == ALL || this == GARBAGE;
    }

    /** How many cells of the field, among those given, are of this colour. */
    int count(Field field, Mask among) {
        return switch (this) {
            case ALL -> among.count();
            case COLORED -> among.and(field.colored()).count();
            case GARBAGE -> among.without(field.colored()).count();
            case RED, GREEN, BLUE, YELLOW, PURPLE ->
                among.and(field.cells(colors.getFirst())).count();
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
