package sumi.render;

import java.util.ArrayList;
import java.util.List;

/**
 * What the place where a drawing is shown can do. Without colour, every method returns its text unchanged.
 *
 * @param unicode whether characters beyond ASCII can be shown
 * @param width in columns
 */
public record Style(boolean color, boolean unicode, int width) {
    /** For a pipe or a file. */
    public static final Style PLAIN = new Style(false, false, 80);

    /** The style of a terminal of this type, heeding {@code NO_COLOR}. */
    public static Style ofTerminal(String type, boolean unicode, int width) {
        boolean dumb = type.startsWith("dumb");
        boolean colorRefused = !System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
        return new Style(!dumb && !colorRefused, unicode && !dumb, width > 0 ? width : PLAIN.width);
    }

    /** Whether it is {@link #PLAIN}. */
    public boolean isPlain() {
        return !color && !unicode && width == PLAIN.width;
    }

    /** Breaks text between words into at least one line, each no wider than {@code width} unless one word is. */
    public static List<String> wrap(String text, int width) {
        List<String> lines = new ArrayList<>();
        int start = 0;
        while (text.length() - start > width) {
            int space = text.lastIndexOf(' ', start + width);
            int end = space > start ? space : text.indexOf(' ', start + 1);
            if (end < 0) {
                break;
            }
            lines.add(text.substring(start, end));
            start = end + 1;
        }
        lines.add(text.substring(start));
        return lines;
    }

    /** Text in a colour of the 256-colour palette. */
    public String paint(String text, int foreground) {
        return escape("38;5;" + foreground, text);
    }

    /** Text in one colour of the 256-colour palette on another. */
    public String paint(String text, int foreground, int background) {
        return escape("38;5;" + foreground + ";48;5;" + background, text);
    }

    public String bold(String text) {
        return escape("1", text);
    }

    public String faint(String text) {
        return escape("2", text);
    }

    /** Whichever of the two can be shown. */
    public String glyph(String fancy, String ascii) {
        return unicode ? fancy : ascii;
    }

    private String escape(String code, String text) {
        return color ? "\033[" + code + "m" + text + "\033[0m" : text;
    }
}
