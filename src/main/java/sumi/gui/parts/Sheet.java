package sumi.gui.parts;

import java.awt.geom.Rectangle2D;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** Lays out rows of text from the top down: in cells of a given width, or as words that wrap. Text is never markup. */
public final class Sheet {
    public static final double ROW = 25;
    public static final double TEXT_ROW = 19;

    /** In letters. The rest of a longer text is not measured whole, which for each of its rows would be slow. */
    private static final int LONGEST_ROW = 200;

    private final BreakIterator breaks = BreakIterator.getLineInstance(Locale.ROOT);
    private final List<Span> spans = new ArrayList<>();
    private final double width;
    private double top;
    private double height;
    private double left;
    private double indent;

    Sheet(double width) {
        this.width = width;
    }

    public double width() {
        return width;
    }

    /** What is left of the row. */
    public double room() {
        return width - left;
    }

    public void row() {
        row(ROW, 0);
    }

    /** Starts a row, whose words begin at the indent and wrap to it. */
    public void row(double rowHeight, double rowIndent) {
        top += height;
        height = rowHeight;
        indent = rowIndent;
        left = rowIndent;
    }

    public void gap(double length) {
        row(length, 0);
    }

    /** Goes on in this row from here, to where words also wrap. */
    public void tab(double x) {
        left = x;
        indent = x;
    }

    public Span cell(String text, Type type, double cellWidth) {
        Span span = new Span(text, type, new Rectangle2D.Double(left, top, cellWidth, height));
        spans.add(span);
        left += cellWidth;
        return span;
    }

    /** A box under all that {@code content} adds from here, however many rows that takes. */
    public Span behind(double boxWidth, Runnable content) {
        Span box = cell("", Type.BODY, boxWidth);
        left -= boxWidth;
        content.run();
        box.bounds.height = top + height - box.bounds.y;
        return box;
    }

    public boolean fits(String text, Type type) {
        return widthOf(text, type) <= room();
    }

    /** As wide as its text, and in the next row if this one is full. */
    public Span word(String text, Type type) {
        if (!fits(text, type) && left > indent) {
            row(height, indent);
        }
        return cell(text, type, widthOf(text, type));
    }

    /** Rows of wrapped text, each of which {@code style} is given. */
    public void paragraph(String text, Type type, double textIndent, Consumer<Span> style) {
        for (String line : text.lines().toList()) {
            breaks.setText(line);
            for (int start = 0, end; start < line.length(); start = end) {
                row(TEXT_ROW, textIndent);
                end = endOfRow(line, start, type);
                style.accept(cell(line.substring(start, end).strip(), type, room()));
            }
        }
    }

    public void paragraph(String text, Ink ink) {
        paragraph(text, Type.BODY, 0, span -> span.ink(ink));
    }

    /** A title over a rule. */
    public void heading(String title) {
        if (!spans.isEmpty()) {
            gap(10);
        }
        row(TEXT_ROW, 0);
        cell(title, Type.STRONG, width);
        rule();
    }

    public void rule() {
        gap(9);
        cell("", Type.BODY, width).drawing((pen, box) -> pen.box(Ink.RULE.color(), 0, box.getY() + 3, width, 1, 0));
    }

    /** Lets the next rows begin beside this one's cells, rather than under them. */
    public void back() {
        height = 0;
    }

    List<Span> spans() {
        return spans;
    }

    double bottom() {
        return top + height;
    }

    /** The last break that fits, or within a word that is too long for any row. */
    private int endOfRow(String line, int start, Type type) {
        if (line.length() - start < LONGEST_ROW && fits(line.substring(start), type)) {
            return line.length();
        }
        int end = line.offsetByCodePoints(start, 1);
        while (end < line.length() && fits(line.substring(start, line.offsetByCodePoints(end, 1)), type)) {
            end = line.offsetByCodePoints(end, 1);
        }
        int lastBreak = end == line.length() || breaks.isBoundary(end) ? end : breaks.preceding(end);
        return lastBreak > start ? lastBreak : end;
    }

    private static double widthOf(String text, Type type) {
        return type.widthOf(text) + 2 * Span.PADDING;
    }
}
