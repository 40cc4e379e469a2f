package sumi.io;

import org.jspecify.annotations.Nullable;

/** Looks at the coming lines of a text, which stay unread until they are taken. */
public final class LinesAhead {
    /** Room for a drawn board with wide margins. */
    private static final int MAX_CHARACTERS = 8192;

    private final TextReader text;
    private int offset;
    private int lines;

    public LinesAhead(TextReader text) {
        this.text = text;
    }

    /** The next line, or null at the end of the text. Past 8 KB ahead, the line is cut off and none follows. */
    public @Nullable String next() {
        if (offset >= MAX_CHARACTERS || text.peek(offset) == TextReader.END) {
            return null;
        }
        StringBuilder line = new StringBuilder();
        for (int c = text.peek(offset++); c != '\n' && c != TextReader.END; c = text.peek(offset++)) {
            line.append((char) c);
            if (offset >= MAX_CHARACTERS) {
                break;
            }
        }
        lines++;
        return line.toString();
    }

    /** Reads past every line that was looked at. */
    public void take() {
        for (; lines > 0; lines--) {
            text.skipLine();
        }
        offset = 0;
    }
}
