package sumi.puzzle.puyo;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import sumi.io.BadInputException;
import sumi.io.Require;
import sumi.puzzle.grid.Grid;
import sumi.puzzle.grid.GridFormat;

/** Finds the connected groups of a grid in one colour or several. Garbage forms no group. */
public final class Clusters {
    public static final GridFormat FORMAT = new GridFormat(
            cell -> Puyo.codeOf(cell.equals("0") ? "." : cell), "one of R G B Y P O . 1 0", Long.SIZE, Long.SIZE);

    private static final Pattern HEX_WORD = Pattern.compile("0[xX]\\p{XDigit}{16}");
    private static final Comparator<Group> READING_ORDER = Comparator.comparing(
            group -> group.cells().getFirst(),
            Comparator.comparingInt(Cell::row).thenComparingInt(Cell::column));

    private Clusters() {}

    /** Reads a grid, or an 8×8 bitboard in hexadecimal whose top bit is the top left. */
    public static Grid parse(String text) {
        if (!text.regionMatches(true, 0, "0x", 0, 2)) {
            return FORMAT.parse(text);
        }
        if (!HEX_WORD.matcher(text).matches()) {
            throw new BadInputException("a bitboard is 0x and 16 hexadecimal digits, not '" + text + "'");
        }
        long[] rows = WordBoard.unpack(Long.reverse(Long.parseUnsignedLong(text.substring(2), 16)));
        return Grid.of(
                WordBoard.SIDE,
                WordBoard.SIDE,
                (row, column) -> ((rows[row] >> column & 1) == 0 ? Puyo.EMPTY : Puyo.PLAIN).code());
    }

    /** The groups of at least {@code min} cells, in the reading order of their first cells. */
    public static List<Group> find(Grid grid, int min, ClusterMethod method) {
        Require.atLeast("--min", min, 1);
        if (method == ClusterMethod.NEIGHBORS && min != ClusterMethod.POP_SIZE) {
            throw new BadInputException("the method neighbors holds only for --min 4; use flood or dfs");
        }
        boolean fitsAWord = grid.rows() <= WordBoard.SIDE && grid.columns() <= WordBoard.SIDE;
        List<Group> groups = new ArrayList<>();
        for (Puyo color : Puyo.values()) {
            if (color.connects()) {
                long[] board = boardOf(grid, color);
                long[] found =
                        fitsAWord ? WordBoard.unpack(method.find(WordBoard.pack(board), min)) : method.find(board, min);
                Flood.forEachGroup(found, region -> groups.add(new Group(color, cellsOf(region))));
            }
        }
        groups.sort(READING_ORDER);
        return groups;
    }

    private static long[] boardOf(Grid grid, Puyo color) {
        long[] rows = new long[grid.rows()];
        for (int row = 0; row < grid.rows(); row++) {
            for (int column = 0; column < grid.columns(); column++) {
                rows[row] |= grid.at(row, column) == color.code() ? 1L << column : 0;
            }
        }
        return rows;
    }

    private static List<Cell> cellsOf(Flood.Region region) {
        List<Cell> cells = new ArrayList<>();
        for (int row = region.top; row <= region.bottom; row++) {
            for (long rest = region.rows[row]; rest != 0; rest &= rest - 1) {
                cells.add(new Cell(row, Long.numberOfTrailingZeros(rest)));
            }
        }
        return cells;
    }
}
