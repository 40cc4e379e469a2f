package sumi.puzzle.puyo;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One step of a chain: all the groups that pop together, and the garbage that they take with them. */
public final class ChainStep {
    private final Field before;
    private final Mask popped;
    private final Mask removed;
    private final int multiplier;

    private ChainStep(Field before, Mask popped, int multiplier) {
        this.before = before;
        this.popped = popped;
        this.removed = before.withGarbageAround(popped);
        this.multiplier = multiplier;
    }

    /** What pops on this field as a chain's step {@code number}, counted from 1. */
    static Optional<ChainStep> on(Field field, int number) {
        Mask popped = field.popping();
        if (popped.isEmpty()) {
            return Optional.empty();
        }
        int colors = 0;
        int groupBonuses = 0;
        for (Puyo color : Puyo.COLORS) {
            Mask cells = popped.and(field.cells(color));
            if (!cells.isEmpty()) {
                colors++;
                groupBonuses += groupBonuses(cells);
            }
        }
        return Optional.of(new ChainStep(field, popped, TsuScore.multiplier(number, colors, groupBonuses)));
    }

    public Field before() {
        return before;
    }

    /** The coloured cells that pop. */
    public int popped() {
        return popped.count();
    }

    public int multiplier() {
        return multiplier;
    }

    public int score() {
        return TsuScore.points(popped(), multiplier);
    }

    /** The cells that go, garbage included, as places in {@code before().toGrid(rows)}. */
    public List<Cell> removed(int rows) {
        List<Cell> cells = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < Field.WIDTH; column++) {
                if (removed.meets(Mask.cell(column, rows - 1 - row))) {
                    cells.add(new Cell(row, column));
                }
            }
        }
        return cells;
    }

    Field after() {
        return before.without(removed);
    }

    private static int groupBonuses(Mask cellsOfOneColor) {
        int sum = 0;
        for (Mask rest = cellsOfOneColor; !rest.isEmpty(); ) {
            Mask group = rest.firstGroup();
            sum += TsuScore.groupBonus(group.count());
            rest = rest.without(group);
        }
        return sum;
    }
}
