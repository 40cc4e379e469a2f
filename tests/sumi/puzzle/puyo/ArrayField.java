package sumi.puzzle.puyo;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import sumi.puzzle.grid.Grid;

/** The rules of the game on a plain array, as the twin of the bitboards. Row 0 is the hidden one. */
public final class ArrayField {
    private static final int ROWS = 13;
    private static final int COLUMNS = 6;
    private static final int[] CHAIN_POWER = {0, 8, 16, 32, 64, 96};
    private static final int[] COLOR_BONUS = {0, 3, 6, 12, 24};
    private static final int[] GROUP_BONUS = {0, 2, 3, 4, 5, 6, 7, 10};

    /** One step of a chain. */
    public record Pop(List<Group> groups, int garbage) {}

    private final long[][] cells = new long[ROWS][COLUMNS];

    public ArrayField(Grid grid) {
        for (int row = 0; row < grid.rows(); row++) {
            for (int column = 0; column < COLUMNS; column++) {
                cells[ROWS - grid.rows() + row][column] = grid.at(row, column);
            }
        }
        fall();
    }

    static List<Group> groups(Grid grid, int firstRow, int min) {
        List<Group> groups = new ArrayList<>();
        Set<Cell> seen = new HashSet<>();
        for (int row = firstRow; row < grid.rows(); row++) {
            for (int column = 0; column < grid.columns(); column++) {
                Puyo color = Puyo.ofCode(grid.at(row, column));
                if (!color.connects() || !seen.add(new Cell(row, column))) {
                    continue;
                }
                List<Cell> group = new ArrayList<>(List.of(new Cell(row, column)));
                for (int i = 0; i < group.size(); i++) {
                    neighbours(group.get(i), grid, firstRow).stream()
                            .filter(it -> grid.at(it.row(), it.column()) == color.code() && seen.add(it))
                            .forEach(group::add);
                }
                group.sort(Comparator.comparingInt(Cell::row).thenComparingInt(Cell::column));
                if (group.size() >= min) {
                    groups.add(new Group(color, group));
                }
            }
        }
        return groups;
    }

    public Grid grid() {
        return Grid.of(ROWS, COLUMNS, (row, column) -> cells[row][column]);
    }

    public boolean isGameOver() {
        return cells[1][2] != 0;
    }

    public void drop(Puyo puyo, int column) {
        if (cells[0][column] == 0) {
            cells[0][column] = puyo.code();
            fall();
        }
    }

    public int height(int column) {
        int height = 0;
        while (height < ROWS && cells[ROWS - 1 - height][column] != 0) {
            height++;
        }
        return height;
    }

    public int count(Puyo puyo) {
        int count = 0;
        for (long[] row : cells) {
            for (long cell : row) {
                count += cell == puyo.code() ? 1 : 0;
            }
        }
        return count;
    }

    public List<Pop> playOut() {
        List<Pop> pops = new ArrayList<>();
        for (List<Group> groups = groups(grid(), 1, 4); !groups.isEmpty(); groups = groups(grid(), 1, 4)) {
            int garbage = count(Puyo.GARBAGE);
            groups.forEach(group -> group.cells().forEach(this::pop));
            fall();
            pops.add(new Pop(groups, garbage - count(Puyo.GARBAGE)));
        }
        return pops;
    }

    /** Plays out the chain and returns each step's score. */
    List<Integer> fire() {
        List<Integer> scores = new ArrayList<>();
        for (Pop pop : playOut()) {
            scores.add(score(pop.groups(), scores.size()));
        }
        return scores;
    }

    private static int score(List<Group> groups, int earlierSteps) {
        int bonus = earlierSteps < 6 ? CHAIN_POWER[earlierSteps] : 96 + 32 * (earlierSteps - 5);
        bonus += COLOR_BONUS[(int) groups.stream().map(Group::color).distinct().count() - 1];
        int popped = 0;
        for (Group group : groups) {
            popped += group.cells().size();
            bonus += GROUP_BONUS[Math.min(group.cells().size(), 11) - 4];
        }
        return 10 * popped * Math.clamp(bonus, 1, 999);
    }

    private void pop(Cell cell) {
        cells[cell.row()][cell.column()] = 0;
        for (Cell next : neighbours(cell, grid(), 1)) {
            if (cells[next.row()][next.column()] == Puyo.GARBAGE.code()) {
                cells[next.row()][next.column()] = 0;
            }
        }
    }

    private void fall() {
        for (int column = 0; column < COLUMNS; column++) {
            int floor = ROWS - 1;
            for (int row = ROWS - 1; row >= 0; row--) {
                long cell = cells[row][column];
                if (cell != 0) {
                    cells[row][column] = 0;
                    cells[floor--][column] = cell;
                }
            }
        }
    }

    private static List<Cell> neighbours(Cell cell, Grid grid, int firstRow) {
        List<Cell> neighbours = new ArrayList<>();
        for (int[] step : new int[][] {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
            int row = cell.row() + step[0];
            int column = cell.column() + step[1];
            if (row >= firstRow && row < grid.rows() && column >= 0 && column < grid.columns()) {
                neighbours.add(new Cell(row, column));
            }
        }
        return neighbours;
    }
}
