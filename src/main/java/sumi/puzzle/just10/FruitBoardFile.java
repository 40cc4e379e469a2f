package sumi.puzzle.just10;

import static sumi.puzzle.just10.FruitBoardText.COLUMNS;
import static sumi.puzzle.just10.FruitBoardText.ROWS;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import sumi.io.BadInputException;
import sumi.puzzle.grid.FileEntry;
import sumi.puzzle.grid.Grid;
import sumi.puzzle.grid.GridLine;

/** Finds the boards in a file: each on a line, or a row a line with a title or a blank line between two boards. */
public final class FruitBoardFile {
    private static final Pattern DELIMITER = Pattern.compile("[,;\\t]");

    /** Whether boards stand in a column of a table, beside their names or scores. */
    private final boolean table;

    /** The width of the rows being read, which helps to tell a mistyped row from a title. */
    private int width;

    private final List<FileEntry<Grid>> boards = new ArrayList<>();

    /** The rows since the last title or one-line board, in runs with no blank line. */
    private final List<List<GridLine>> blocks = new ArrayList<>();

    private boolean afterRow;

    private FruitBoardFile(int width, boolean table) {
        this.table = table;
        this.width = width;
    }

    /** Gives at least one. If the file has none, parsing that one says why. */
    public static List<FileEntry<Grid>> split(List<GridLine> lines) {
        FruitBoardFile file = new FruitBoardFile(
                lines.stream()
                        .filter(line ->
                                isValidRow(line) && FruitBoardText.find(line).isEmpty())
                        .mapToInt(line -> line.cells().size())
                        .findFirst()
                        .orElse(COLUMNS),
                lines.stream().anyMatch(FruitBoardFile::hasBoardAsOneField));
        lines.forEach(file::accept);
        file.endBlocks();
        return file.boards.isEmpty() ? List.of(new FileEntry<>(1, () -> FruitBox.FORMAT.read(lines))) : file.boards;
    }

    private void accept(GridLine line) {
        if (line.cells().isEmpty()) {
            afterRow = false;
            return;
        }
        Optional<String> wholeBoard = FruitBoardText.find(line);
        if (wholeBoard.isEmpty() && table && isRecordOfTable(line)) {
            boards.add(FileEntry.onLine(line, () -> {
                throw new BadInputException("no board in this row of the table");
            }));
            return;
        }
        if (wholeBoard.isPresent() || isTitle(line)) {
            endBlocks();
            wholeBoard.ifPresent(text -> boards.add(FileEntry.onLine(line, () -> FruitBoardText.parse(text))));
            return;
        }
        if (blocks.isEmpty() && isValidRow(line)) {
            width = line.cells().size();
        }
        if (!afterRow) {
            blocks.add(new ArrayList<>());
        }
        blocks.getLast().add(line);
        afterRow = true;
    }

    /** Amid the rows of a board, a line of words is a damaged row. */
    private boolean isTitle(GridLine line) {
        boolean amidRows = afterRow
                && (width == COLUMNS
                        ? blocks.stream().mapToInt(List::size).sum() % ROWS != 0
                        : line.cells().size() == width);
        return !amidRows && FruitBox.FORMAT.isTitle(line, width);
    }

    private void endBlocks() {
        boolean gameWidth = width == COLUMNS;
        boolean eachABoard = !gameWidth && isEachBlockABoard();
        List<GridLine> rows = new ArrayList<>();
        for (List<GridLine> block : blocks) {
            // Blank lines within the ten rows of a board of the game mean nothing.
            if (eachABoard || (gameWidth && rows.size() + block.size() > ROWS)) {
                endBoard(rows);
            }
            rows.addAll(block);
        }
        endBoard(rows);
        blocks.clear();
        afterRow = false;
    }

    /** Otherwise the blocks are one board, with stray blank lines or with one after every row. */
    private boolean isEachBlockABoard() {
        long heights = blocks.stream().mapToInt(List::size).distinct().count();
        long widths = blocks.stream()
                .mapToInt(block -> block.getFirst().cells().size())
                .distinct()
                .count();
        return blocks.stream().allMatch(block -> block.size() > 1) && (heights == 1 || widths > 1);
    }

    private void endBoard(List<GridLine> rows) {
        if (!rows.isEmpty()) {
            List<GridLine> lines = List.copyOf(rows);
            boards.add(new FileEntry<>(lines.getFirst().number(), () -> FruitBox.FORMAT.read(lines)));
            rows.clear();
        }
    }

    private static boolean hasBoardAsOneField(GridLine line) {
        return DELIMITER.matcher(line.text()).find()
                && line.cells().size() > 1
                && FruitBoardText.find(line).filter(line.cells()::contains).isPresent();
    }

    /** A heading has no field that is a number. */
    private static boolean isRecordOfTable(GridLine line) {
        return DELIMITER.matcher(line.text()).find() && line.cells().stream().anyMatch(cell -> cell.matches("\\d+"));
    }

    private static boolean isValidRow(GridLine line) {
        List<String> cells = line.cells();
        return !cells.isEmpty() && cells.stream().allMatch(FruitBox.FORMAT::isCell);
    }
}
