package sumi.puzzle.command;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import sumi.render.Style;

/** A block of lines. Panels are drawn side by side, as many as fit. */
record Panel(List<String> lines) {
    /** Black, for text on a block of colour. */
    static final int INK = 16;

    private static final int GAP = 3;
    private static final Pattern COLOR_CODE = Pattern.compile("\033\\[[0-9;]*m");

    interface Cells {
        /** The text of a cell, which shows as {@code cellWidth} characters. */
        String at(int row, int column);
    }

    /** A grid with its rows and columns numbered. Columns too narrow for their numbers show the last digits. */
    static Panel ofGrid(String title, int rows, int columns, int cellWidth, Style style, Cells cells) {
        int margin = String.valueOf(rows - 1).length();
        StringBuilder header = new StringBuilder(" ".repeat(margin + 1));
        for (int column = 0; column < columns; column++) {
            header.append(padded(cellWidth > 2 ? column % 100 : column % 10, cellWidth));
        }
        List<String> lines = new ArrayList<>(List.of(title, style.faint(header.toString())));
        for (int row = 0; row < rows; row++) {
            StringBuilder line = new StringBuilder(style.faint(padded(row, margin) + "|"));
            for (int column = 0; column < columns; column++) {
                line.append(cells.at(row, column));
            }
            lines.add(line.toString());
        }
        return new Panel(lines);
    }

    static void draw(List<Panel> panels, PrintWriter out, Style style) {
        int pitch = GAP + panels.stream().mapToInt(Panel::width).max().orElse(0);
        int abreast = Math.max(1, (style.width() + GAP) / pitch);
        for (int first = 0; first < panels.size(); first += abreast) {
            drawAbreast(panels.subList(first, Math.min(first + abreast, panels.size())), pitch, out);
            out.println();
        }
    }

    static String padded(Object value, int width) {
        String text = value.toString();
        return " ".repeat(Math.max(0, width - text.length())) + text;
    }

    int width() {
        return lines.stream().mapToInt(Panel::visibleLength).max().orElse(0);
    }

    private static void drawAbreast(List<Panel> panels, int pitch, PrintWriter out) {
        int height = panels.stream().mapToInt(it -> it.lines.size()).max().orElse(0);
        for (int i = 0; i < height; i++) {
            StringBuilder line = new StringBuilder();
            for (Panel panel : panels) {
                String text = i < panel.lines.size() ? panel.lines.get(i) : "";
                line.append(text).repeat(' ', pitch - visibleLength(text));
            }
            out.println(line.toString().stripTrailing());
        }
    }

    private static int visibleLength(String text) {
        return COLOR_CODE.matcher(text).replaceAll("").length();
    }
}
