package sumi.puzzle.puyo;

import java.util.OptionalLong;
import sumi.io.BadInputException;
import sumi.puzzle.grid.Grid;
import sumi.puzzle.grid.GridFormat;

/** An immutable field of the game, on which nothing floats. Three bit planes hold each cell's {@link Puyo#code()}. */
public final class Field {
    public static final int WIDTH = 6;
    public static final int HEIGHT = 13;
    public static final GridFormat FORMAT = new GridFormat(
            cell -> cell.equals(Puyo.PLAIN.symbol()) ? OptionalLong.empty() : Puyo.codeOf(cell),
            "one of R G B Y P O .",
            HEIGHT,
            WIDTH);

    private static final Mask VISIBLE = Mask.below(HEIGHT - 1);
    private static final Mask FATAL_CELL = Mask.cell(2, HEIGHT - 2);

    private final Mask ones;
    private final Mask twos;
    private final Mask fours;

    private Field(Mask ones, Mask twos, Mask fours) {
        this.ones = ones;
        this.twos = twos;
        this.fours = fours;
    }

    /** Stands a grid on the floor and lets its floating cells fall. */
    public static Field of(Grid grid) {
        if (grid.columns() != WIDTH) {
            throw new BadInputException("a Puyo field is " + WIDTH + " cells wide, not " + grid.columns())
                    .at("row 0, column " + Math.min(grid.columns(), WIDTH));
        }
        Field field = new Field(Mask.NONE, Mask.NONE, Mask.NONE);
        for (int row = grid.rows() - 1; row >= 0; row--) {
            for (int column = 0; column < WIDTH; column++) {
                field = field.drop(Puyo.ofCode(grid.at(row, column)), column);
            }
        }
        return field;
    }

    /** The lowest {@code rows} rows. */
    public Grid toGrid(int rows) {
        return Grid.of(rows, WIDTH, (row, column) -> {
            Mask cell = Mask.cell(column, rows - 1 - row);
            return (ones.meets(cell) ? 1 : 0) | (twos.meets(cell) ? 2 : 0) | (fours.meets(cell) ? 4 : 0);
        });
    }

    /** The height of the tallest column. */
    public int height() {
        int height = 0;
        for (int column = 0; column < WIDTH; column++) {
            height = Math.max(height, occupied().countIn(column));
        }
        return height;
    }

    /** Whether row 12 of the third column is taken. */
    public boolean isGameOver() {
        return occupied().meets(FATAL_CELL);
    }

    boolean isEmpty() {
        return occupied().isEmpty();
    }

    /** A puyo that lands on a full column is lost. */
    Field drop(Puyo puyo, int column) {
        int level = occupied().countIn(column);
        if (level == HEIGHT) {
            return this;
        }
        Mask cell = Mask.cell(column, level);
        int code = puyo.code();
        return new Field(
                (code & 1) == 0 ? ones : ones.or(cell),
                (code & 2) == 0 ? twos : twos.or(cell),
                (code & 4) == 0 ? fours : fours.or(cell));
    }

    /** The cells of one kind, but for those in the hidden row. */
    Mask visible(Puyo puyo) {
        int code = puyo.code();
        return VISIBLE.and(matching(ones, code & 1))
                .and(matching(twos, code & 2))
                .and(matching(fours, code & 4));
    }

    /** Removes cells and lets the rest fall. */
    Field without(Mask cells) {
        Mask kept = occupied().without(cells);
        Mask fallen = kept.fallen();
        return new Field(ones.moved(kept, fallen), twos.moved(kept, fallen), fours.moved(kept, fallen));
    }

    private Mask occupied() {
        return ones.or(twos).or(fours);
    }

    private static Mask matching(Mask plane, int bit) {
        long flip = bit == 0 ? -1L : 0;
        return new Mask(plane.low() ^ flip, plane.high() ^ flip);
    }
}
