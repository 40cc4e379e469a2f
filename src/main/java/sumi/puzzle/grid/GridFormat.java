package sumi.puzzle.grid;

import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;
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
        AtomicInteger number = new AtomicInteger();
        return new GridFile(this)
                .read(Stream.generate(text::readLine)
                        .takeWhile(Objects::nonNull)
                        .map(line -> new GridLine(number.incrementAndGet(), line))
                        .iterator());
    }

    /** As {@link #read(TextReader)}, for lines that have been read already. */
    public Grid read(List<GridLine> lines) {
        return new GridFile(this).read(lines.iterator());
    }

    /** Whether a line reads as a title, and not as a mistyped row of this width. */
    public boolean isTitle(GridLine line, int width) {
        return new GridFile(this).isTitle(line, width);
    }

    /** Whether a line holds two or more rows, joined by {@code /}. */
    public boolean hasJoinedRows(GridLine line) {
        String[] rows = new GridFile(this).rowsOf(line.text());
        return rows.length > 1 && !rows[1].isBlank();
    }

    public boolean isCell(String text) {
        return cellValue.apply(text).isPresent();
    }
}
