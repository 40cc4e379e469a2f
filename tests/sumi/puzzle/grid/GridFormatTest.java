package sumi.puzzle.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sumi.io.BadInputException;
import sumi.io.Input;
import sumi.io.TextReader;

class GridFormatTest {
    private static final GridFormat NUMBERS = new GridFormat(
            cell -> cell.matches("-?\\d+") ? OptionalLong.of(Long.parseLong(cell)) : OptionalLong.empty(),
            "a number",
            3,
            5);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "123\n456",
                "123/456\n",
                "1,2,3\n4,5,6\n",
                "1; 2; 3;\n4; 5; 6;\n",
                "1\t2\t3\n4\t5\t6\n",
                " 1  2 3 \n4 5 6\n",
                "\uFEFF123\r\n456\r\n",
                "\n123\n\n456\n\n",
                "Board 1 2024\n123\n456",
                "level 3/4\n123\n456",
                "level3/4\n123\n456",
                "// saved\n123\n456",
                "Board 1,,\n1,2,3\n4,5,6",
                "```csv\n1,2,3\n4,5,6\n```",
                "a,b,c\n1,2,3\n,,\n4,5,6",
                "\"1\",\"2\",\"3\"\n\"4\",\"5\",\"6\"",
                ",1,2,3\n,4,5,6",
                "# 1 2\n123\n# note\n456",
                "１２３\n４５６"
            })
    void savedFilesReadLikeTheCleanOne(String text) {
        assertThat(read(text)).isEqualTo(Grid.of(2, 3, (row, column) -> 1 + 3L * row + column));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            123~45        | line 2: row 1, column 2: ragged row of 2 cells; row 0 has 3
            Title~12~345  | line 3: row 1, column 2: ragged row of 3 cells
            123~4x6       | line 2: row 1, column 1: unknown cell 'x'; expected a number
            1x3~456       | line 1: row 0, column 1: unknown cell 'x'
            12x3~456      | line 1: row 0, column 2: unknown cell 'x'
            1,abc,3~4,5,6 | line 1: row 0, column 1: unknown cell 'abc'
            None,2,3~4,5,6 | line 1: row 0, column 0: unknown cell 'None'
            n/1,2,3~4,5,6 | line 1: row 0, column 0: unknown cell 'n/1'
            1x3/456       | line 1: row 0, column 1: unknown cell 'x'
            ,2,3~4,5,6    | line 2: row 1, column 0: ragged row; it does not start
            1,2 3~4,5,6   | line 1: row 0, column 1: unknown cell '2 3'
            Title~1x3~4x6 | line 2: row 0, column 1: unknown cell 'x'
            1,,3~4,5,6    | line 1: row 0, column 1: blank cell
            1,2,~,5,6     | line 2: row 1, column 0: ragged row
            1,5;2~3;4     | line 1: row 0, column 0: unknown cell '1,5'
            123456        | line 1: row 0, column 5: too many columns; the limit is 5
            1~2~3~4~x     | line 4: row 3, column 0: too many rows; the limit is 3
            ~~            | the grid is empty
            """)
    void aFaultIsNamedByItsPlace(String lines, String message) {
        assertThatThrownBy(() -> read(lines.replace('~', '\n')))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"12/34", "12,-2/0,10", "12,/3,"})
    void theOneLineFormRoundTrips(String text) {
        assertThat(NUMBERS.parse(text)).hasToString(text);
    }

    @Test
    void aLowerCaseTitleMayBeAsLongAsARow() {
        assertThat(read("try10\n12345")).hasToString("12345");
    }

    @Test
    void theOneLineFormHasNoTitleAndNoBlankRow() {
        assertThatThrownBy(() -> NUMBERS.parse("abc/123")).hasMessageStartingWith("row 0, column 0: unknown cell 'a'");
        assertThatThrownBy(() -> NUMBERS.parse("12//34")).hasMessageStartingWith("row 1, column 0: ragged");
        assertThatThrownBy(() -> NUMBERS.parse("")).hasMessage("the grid is empty");
    }

    private static Grid read(String text) {
        return NUMBERS.read(new TextReader(Input.of(text)));
    }
}
