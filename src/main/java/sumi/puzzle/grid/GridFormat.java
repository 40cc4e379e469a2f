package sumi.puzzle.grid;

import java.util.OptionalLong;
import java.util.function.Function;
import sumi.io.TextReader;

/**
 * What one kind of grid may hold.
 *
 * @param cellValue the value of a cell's text; empty when that is no cell of this kind
 * @param expected the valid cells in words, to follow "expected" in a message
 */
public record GridFormat(Function<String, OptionalLong> cellValue, String expected, int maxRows, int maxColumns) {
    /** Reads rows joined by {@code /}. */
    public Grid parse(String text) {
        GridBuilder builder = new GridBuilder(this);
        builder.addRows(text);
        return builder.build();
    }

    /** Reads a row a line, passing over titles, comments and blank lines. It stops at the first fault. */
    public Grid read(TextReader text) {
        return new GridFile(this).read(text);
    }

    boolean isCell(String text) {
        return cellValue.apply(text).isPresent();
    }
}
