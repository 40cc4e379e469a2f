package sumi.puzzle.just10;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import sumi.io.BadInputException;
import sumi.io.Input;
import sumi.io.TextReader;
import sumi.puzzle.grid.Grid;
import sumi.puzzle.grid.GridLine;

class FruitBoardFileTest {
    private static final Random RANDOM = new Random(1);
    private static final Grid BOARD = Grid.of(10, 17, (_, _) -> RANDOM.nextInt(1, 10));
    private static final String SLASHED = BOARD.toString();
    private static final String DIGITS = SLASHED.replace("/", "");
    private static final String LINES = SLASHED.replace('/', '\n');

    static Stream<String> spellings() {
        return Stream.of(
                SLASHED,
                DIGITS,
                SLASHED.replace('/', ' '),
                String.join(" ", DIGITS.split("", 0)),
                String.join(",", DIGITS.split("", 0)),
                LINES,
                LINES.replace("\n", "\n\n"),
                LINES.replaceAll("(\\d)", "$1 "));
    }

    @ParameterizedTest
    @MethodSource("spellings")
    void aBoardReadsTheSameHoweverItIsSpelled(String text) {
        assertThat(FruitBoardText.parse(text)).isEqualTo(BOARD);
        assertThat(read(text)).containsExactly(SLASHED);
        assertThat(read(text + "\n\n" + text)).containsExactly(SLASHED, SLASHED);
        assertThat(read("Board 1\n" + text + "\nBoard 2\n" + text + "\n# 3\n" + text))
                .containsExactly(SLASHED, SLASHED, SLASHED);
    }

    @Test
    void aBoardOnOneLineMayHaveANameAndAScore() {
        assertThat(read("id,board,score\n7," + DIGITS + ",135\n" + SLASHED + " 135\nmine\t\"" + SLASHED + "\"\n"
                        + SLASHED.replace('/', ' ') + " 99"))
                .containsExactly(SLASHED, SLASHED, SLASHED, SLASHED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            12/34~56/78           | 12/34 56/78
            12~34~~56~78          | 12/34 56/78
            12~34~~567~891~234    | 12/34 567/891/234
            12~34~Second~56       | 12/34 56
            12~~34~~56            | 12/34/56
            12~34~56~~78~91       | 12/34/56/78/91
            level 3/4~12/~34/     | 12/34
            """)
    void aBlankLinePartsSmallBoardsOnlyWhereThatIsPlain(String lines, String boards) {
        assertThat(read(lines.replace('~', '\n'))).containsExactly(boards.split(" ", 0));
    }

    @Test
    void aBadBoardIsNamedAndTheRestAreRead() {
        String wordsAmidRows = LINES.substring(0, 36) + "not scanned\n" + LINES.substring(54);
        assertThat(read(String.join(
                        "\n",
                        DIGITS.substring(1),
                        "x" + DIGITS.substring(1),
                        SLASHED.substring(1),
                        DIGITS,
                        wordsAmidRows)))
                .containsExactly(
                        "line 1: a board in one row has 170 cells, not 169",
                        "line 2: row 0, column 0: unknown cell 'x'; expected a digit or a dot",
                        "line 3: row 1, column 16: ragged row of 17 cells; row 0 has 16",
                        SLASHED,
                        "line 7: row 2, column 0: unknown cell 'not'; expected a digit or a dot");
        assertThat(read("")).containsExactly("the grid is empty");
    }

    @Test
    void aRowOfATableThatLacksItsBoardIsNamed() {
        assertThat(read("board,score\nNaN,4\n" + DIGITS + ",135\n,7"))
                .containsExactly(
                        "line 2: no board in this row of the table",
                        SLASHED,
                        "line 4: no board in this row of the table");
    }

    @Test
    void spacesPartRowsUnlessTheyPartCells() {
        assertThat(FruitBoardText.parse("1469 5519")).hasToString("1469/5519");
        assertThat(FruitBoardText.parse("1 4 6 9")).hasToString("1469");
        assertThatThrownBy(() -> FruitBoardText.parse("1 12 6")).hasMessageContaining("unknown cell '12'");
    }

    /** Each board, or its fault. */
    private static List<String> read(String text) {
        return FruitBoardFile.split(GridLine.readAll(new TextReader(Input.of(text)))).stream()
                .map(found -> {
                    try {
                        return found.parser().get().toString();
                    } catch (BadInputException e) {
                        return String.valueOf(e.getMessage());
                    }
                })
                .toList();
    }
}
