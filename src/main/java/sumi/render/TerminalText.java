package sumi.render;

import java.io.PrintWriter;
import java.io.Writer;

/** Keeps users' text, such as a comment or a file's name, from driving a terminal. */
public final class TerminalText {
    /** What {@link Style} writes. */
    private static final String STYLE_CODE = "\033\\[(?:[012]|38;5;\\d+(?:;48;5;\\d+)?)m";

    private TerminalText() {}

    /** With a question mark for each control character but a tab or a line's end. */
    public static String printable(String text) {
        char[] chars = text.replace("\r\n", "\n").toCharArray();
        for (int i = 0; i < chars.length; i++) {
            char c = chars[i];
            boolean reordersText = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
            if (reordersText || (Character.isISOControl(c) && c != '\n' && c != '\t')) {
                chars[i] = '?';
            }
        }
        return new String(chars);
    }

    /** The same for a drawing, which keeps the codes of its style. */
    public static String printable(String drawing, Style style) {
        String[] parts = style.color() ? drawing.splitWithDelimiters(STYLE_CODE, -1) : new String[] {drawing};
        for (int i = 0; i < parts.length; i += 2) {
            parts[i] = printable(parts[i]);
        }
        return String.join("", parts);
    }

    /** Passes on what is printable, a line at a time. */
    public static PrintWriter writer(PrintWriter terminal, Style style) {
        return new PrintWriter(new Writer() {
            @Override
            public void write(char[] chars, int offset, int length) {
                String text = new String(chars, offset, length);
                terminal.write(printable(text, style));
                if (text.endsWith("\n")) {
                    flush();
                }
            }

            @Override
            public void flush() {
                terminal.flush();
            }

            @Override
            public void close() {}
        });
    }
}
