package sumi.eval;

import static sumi.eval.Features.INPUTS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Where a network of some {@link Dimensions} keeps its rows: table by table, each with all its copies.
 *
 * <p>Files and the trainer hold the distinct rows. In a search mirror images have a row each, which saves a look-up.
 */
public final class RowLayout {
    /** By the number of empty squares, then input: the offset of the row for an empty board. */
    final int[] origins = new int[Network.PHASES * INPUTS];

    private final Dimensions dimensions;
    private final int[] distinct;
    private int distinctRows;

    public RowLayout(Dimensions dimensions) {
        this.dimensions = dimensions;
        int rows = 0;
        for (InputTable table : Features.TABLES) {
            for (int empties = 0; empties < Network.PHASES; empties++) {
                int origin = rows + dimensions.copy(table, empties) * table.rows() + table.origin();
                for (int input : table.inputs()) {
                    origins[empties * INPUTS + input] = Block.offset(origin);
                }
            }
            rows += dimensions.copiesOf(table) * table.rows();
        }
        distinct = new int[rows];
        int next = 0;
        for (InputTable table : Features.TABLES) {
            for (int copy = 0; copy < dimensions.copiesOf(table); copy++, distinctRows += table.distinctRows()) {
                for (int row = 0; row < table.rows(); row++) {
                    distinct[next++] = distinctRows + table.distinct(row);
                }
            }
        }
    }

    /** The inputs that share a table, and the distinct rows of all its copies. No other input selects those. */
    public record TableRows(List<Integer> inputs, int firstRow, int endRow) {}

    public List<TableRows> tables() {
        List<TableRows> tables = new ArrayList<>();
        for (InputTable table : Features.TABLES) {
            int first = firstDistinct(table, 0);
            int end = first + dimensions.copiesOf(table) * table.distinctRows();
            tables.add(new TableRows(Arrays.stream(table.inputs()).boxed().toList(), first, end));
        }
        return tables;
    }

    public Dimensions dimensions() {
        return dimensions;
    }

    public int distinctRows() {
        return distinctRows;
    }

    /** The size of such a network in a file. */
    public int bytes() {
        return dimensions.blocks() * (distinctRows * Block.WIDTH + Block.BYTES_BESIDE_ROWS);
    }

    /** Writes a position's distinct rows, one for each input, from {@code at} on. */
    public void select(long player, long opponent, int[] rows, int at) {
        Features.set(origins, rows, at, player, opponent);
        for (int input = at; input < at + INPUTS; input++) {
            rows[input] = distinct[Block.row(rows[input])];
        }
    }

    /** For each distinct row, the one that does its work in a layout with no more copies. */
    public int[] counterpartsIn(RowLayout smaller) {
        int[] counterparts = new int[distinctRows];
        for (InputTable table : Features.TABLES) {
            for (int empties = 0; empties < Network.PHASES; empties++) {
                int first = firstDistinct(table, empties);
                int other = smaller.firstDistinct(table, empties);
                for (int row = 0; row < table.distinctRows(); row++) {
                    counterparts[first + row] = other + row;
                }
            }
        }
        return counterparts;
    }

    int rows() {
        return distinct.length;
    }

    int distinct(int row) {
        return distinct[row];
    }

    private int firstDistinct(InputTable table, int empties) {
        return distinct[Block.row(origins[empties * INPUTS + table.inputs()[0]]) - table.origin()];
    }
}
