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

    private static final Mask ALL_ROWS = Mask.below(HEIGHT);
    private static final Mask VISIBLE = Mask.below(HEIGHT - 1);
    private static final Mask FATAL_CELL = Mask.cell(2, HEIGHT - 2);
    private static final long HASH_MULTIPLIER = 0x9E37_79B9_7F4A_7C15L;

    // Each plane is the two words of a mask. The solver's time goes here, and on masks the methods grow too large for
    // the compiler to remove their allocations.
    private final long onesLow;
    private final long onesHigh;
    private final long twosLow;
    private final long twosHigh;
    private final long foursLow;
    private final long foursHigh;

    private Field(long onesLow, long onesHigh, long twosLow, long twosHigh, long foursLow, long foursHigh) {
        this.onesLow = onesLow;
        this.onesHigh = onesHigh;
        this.twosLow = twosLow;
        this.twosHigh = twosHigh;
        this.foursLow = foursLow;
        this.foursHigh = foursHigh;
    }

    /** Stands a grid on the floor and lets its floating cells fall. */
    public static Field of(Grid grid) {
        requireFullWidth(grid);
        Field field = new Field(0, 0, 0, 0, 0, 0);
        for (int row = grid.rows() - 1; row >= 0; row--) {
            for (int column = 0; column < WIDTH; column++) {
                field = field.drop(Puyo.ofCode(grid.at(row, column)), column);
            }
        }
        return field;
    }

    public static void requireFullWidth(Grid grid) {
        if (grid.columns() != WIDTH) {
            throw new BadInputException("a Puyo field is " + WIDTH + " cells wide, not " + grid.columns())
                    .at("row 0, column " + Math.min(grid.columns(), WIDTH));
        }
    }

    /** The lowest {@code rows} rows. */
    public Grid toGrid(int rows) {
        return Grid.of(rows, WIDTH, (row, column) -> {
            Mask cell = Mask.cell(column, rows - 1 - row);
            return (cell.meets(new Mask(onesLow, onesHigh)) ? 1 : 0)
                    | (cell.meets(new Mask(twosLow, twosHigh)) ? 2 : 0)
                    | (cell.meets(new Mask(foursLow, foursHigh)) ? 4 : 0);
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

    public Mask occupied() {
        return new Mask(onesLow | twosLow | foursLow, onesHigh | twosHigh | foursHigh);
    }

    /** The cells of one colour, or the garbage. */
    public Mask cells(Puyo puyo) {
        long one = filledWith(puyo, 0);
        long two = filledWith(puyo, 1);
        long four = filledWith(puyo, 2);
        return new Mask(
                ~((onesLow ^ one) | (twosLow ^ two) | (foursLow ^ four)),
                ~((onesHigh ^ one) | (twosHigh ^ two) | (foursHigh ^ four)));
    }

    /** Every cell but the garbage, whose code is the only one with both of the upper bits. */
    public Mask colored() {
        return new Mask(onesLow | (twosLow ^ foursLow), onesHigh | (twosHigh ^ foursHigh));
    }

    /** The cells that lie in groups of four or more, below the hidden row. */
    public Mask popping() {
        Mask cells = colored().and(VISIBLE);
        long unlikeRightLow =
                unlikeRight(onesLow, onesHigh) | unlikeRight(twosLow, twosHigh) | unlikeRight(foursLow, foursHigh);
        long unlikeRightHigh = unlikeRight(onesHigh, 0) | unlikeRight(twosHigh, 0) | unlikeRight(foursHigh, 0);
        return Neighbors.find(
                new Mask(
                        likeAbove(cells.low(), onesLow, twosLow, foursLow),
                        likeAbove(cells.high(), onesHigh, twosHigh, foursHigh)),
                new Mask(cells.low() & ~unlikeRightLow, cells.high() & ~unlikeRightHigh));
    }

    /** These cells, and the garbage that they take with them when they pop. */
    public Mask withGarbageAround(Mask popped) {
        return popped.or(popped.around().and(visible(Puyo.GARBAGE)));
    }

    /** Removes cells and lets the rest fall. */
    public Field without(Mask cells) {
        Mask kept = occupied().without(cells);
        long fallenLow = Mask.fallen(kept.low());
        long fallenHigh = Mask.fallen(kept.high());
        return new Field(
                moved(onesLow, kept.low(), fallenLow),
                moved(onesHigh, kept.high(), fallenHigh),
                moved(twosLow, kept.low(), fallenLow),
                moved(twosHigh, kept.high(), fallenHigh),
                moved(foursLow, kept.low(), fallenLow),
                moved(foursHigh, kept.high(), fallenHigh));
    }

    /** A puyo that lands on a full column is lost. */
    Field drop(Puyo puyo, int column) {
        Mask cell = Mask.cell(column, occupied().countIn(column));
        long low = cell.low() & ALL_ROWS.low();
        long high = cell.high() & ALL_ROWS.high();
        long one = filledWith(puyo, 0);
        long two = filledWith(puyo, 1);
        long four = filledWith(puyo, 2);
        return new Field(
                onesLow | (low & one),
                onesHigh | (high & one),
                twosLow | (low & two),
                twosHigh | (high & two),
                foursLow | (low & four),
                foursHigh | (high & four));
    }

    /** The cells of one kind, but for those in the hidden row. */
    Mask visible(Puyo puyo) {
        return cells(puyo).and(VISIBLE);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Field field
                && onesLow == field.onesLow
                && onesHigh == field.onesHigh
                && twosLow == field.twosLow
                && twosHigh == field.twosHigh
                && foursLow == field.foursLow
                && foursHigh == field.foursHigh;
    }

    @Override
    public int hashCode() {
        long hash = mix(mix(mix(mix(mix(mix(0, onesLow), onesHigh), twosLow), twosHigh), foursLow), foursHigh);
        return (int) (hash >>> Integer.SIZE);
    }

    /** A word of one plane, were every cell of this kind. */
    private static long filledWith(Puyo puyo, int plane) {
        return -(long) (puyo.code() >> plane & 1);
    }

    /** Those of the cells that have another of them above, with the same code. */
    private static long likeAbove(long cells, long ones, long twos, long fours) {
        return cells & cells >>> 1 & ~((ones ^ ones >>> 1) | (twos ^ twos >>> 1) | (fours ^ fours >>> 1));
    }

    /** The places in a word of one plane whose bit differs from the one to the right. */
    private static long unlikeRight(long word, long after) {
        return word ^ Mask.left(word, after);
    }

    /** Moves the bits at the places of {@code from}, in order, to the places of {@code to}. */
    private static long moved(long word, long from, long to) {
        return Long.expand(Long.compress(word, from), to);
    }

    /** A product carries bits only upwards, so the rotation brings the well-mixed half down. */
    private static long mix(long hash, long word) {
        return (Long.rotateLeft(hash, Integer.SIZE) ^ word) * HASH_MULTIPLIER;
    }
}
