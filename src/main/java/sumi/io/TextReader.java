package sumi.io;

import java.io.IOException;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A user's text, by line or by character, in its {@link Input#charset}. Every kind of line end reads as {@code \n}. */
public final class TextReader implements AutoCloseable {
    public static final int END = -1;
    public static final int MAX_LINE_LENGTH = 1 << 20;

    /** Stands for bytes that mean nothing in the text's encoding. No real text has this character. */
    public static final char UNDECODABLE = 0xFFFF;

    private static final int BYTE_ORDER_MARK = 0xFEFF;
    private static final int DOS_END_OF_FILE = 0x1A;
    private static final int MAX_KEPT_BEHIND = 4096;

    private final Input input;
    private final TextDecoder decoder;
    /** Characters that were peeked at; those from {@code next} on are unread. */
    private final StringBuilder ahead = new StringBuilder();

    /** The byte offsets at which each of those starts and ends, in pairs. */
    private long[] bounds = new long[64];

    private int next;
    private long endOfText;
    private boolean afterCarriageReturn;
    private boolean binary;
    private long line = 1;

    public TextReader(Input input) {
        this.input = input;
        this.decoder = new TextDecoder(input.stream(), input.charset());
    }

    /** Opens a file, or standard input for {@code -}. */
    public static TextReader open(String name) {
        return new TextReader(Input.open(name));
    }

    /** The number of the line that the next character is on, from 1. */
    public long line() {
        return line;
    }

    /** The byte offset of the next character. */
    public long offset() {
        return peek() == END ? decoder.offset() : bounds[2 * next];
    }

    /** The byte offset just after what has been read, without the white space at its end. */
    public long endOfText() {
        return endOfText;
    }

    public Charset charset() {
        return input.charset();
    }

    /**
     * The rest of the line without its end, or null at the end of the text. An overlong line is refused without being
     * held in memory, and reading may go on after it.
     */
    public @Nullable String readLine() {
        if (peek() == END) {
            return null;
        }
        StringBuilder text = new StringBuilder();
        for (int c = read(); c != '\n' && c != END; c = read()) {
            if (text.length() <= MAX_LINE_LENGTH) {
                text.append((char) c);
            }
        }
        if (text.length() > MAX_LINE_LENGTH) {
            throw new BadInputException("the line is longer than 1 MiB");
        }
        return text.toString();
    }

    public void skipLine() {
        int c = read();
        while (c != '\n' && c != END) {
            c = read();
        }
    }

    public void skip(int characters) {
        for (int i = 0; i < characters; i++) {
            read();
        }
    }

    /** Whether more text has arrived. On a pipe, false means that reading might wait. */
    public boolean isReady() {
        return isReady(0);
    }

    /** The same for the text from that many places after the next character, up to which it has been peeked at. */
    public boolean isReady(int offset) {
        try {
            return next + offset < ahead.length() || decoder.isReady();
        } catch (IOException e) {
            throw FileErrors.reading(input.name(), e);
        }
    }

    /** The text for a library's parser, a character at a time, so that what follows the parsed part stays unread. */
    public Reader asReader() {
        return new Reader() {
            @Override
            public int read(char[] buffer, int offset, int length) {
                int c = TextReader.this.read();
                buffer[offset] = (char) c;
                return c == END ? END : 1;
            }

            @Override
            public void close() {}
        };
    }

    /** The next character, or {@link #END}. */
    public int read() {
        int c = peek();
        if (c == END) {
            return END;
        }
        if (c > ' ') {
            endOfText = bounds[2 * next + 1];
        }
        int unread = ahead.length() - ++next;
        if (unread == 0 || next > Math.max(unread, MAX_KEPT_BEHIND)) {
            System.arraycopy(bounds, 2 * next, bounds, 0, 2 * unread);
            ahead.delete(0, next);
            next = 0;
        }
        if (c == '\n') {
            line++;
        }
        return c;
    }

    public int peek() {
        return peek(0);
    }

    /** The character that many places after the next one, or {@link #END}. */
    public int peek(int offset) {
        while (next + offset >= ahead.length()) {
            if (!decode()) {
                return END;
            }
        }
        return ahead.charAt(next + offset);
    }

    /** Whether the text goes on with {@code upperCase}, in any letter case. */
    public boolean lookingAt(String upperCase) {
        for (int i = 0; i < upperCase.length(); i++) {
            if (Character.toUpperCase(peek(i)) != upperCase.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    /**
     * Adds a character to those ahead, and returns false at the end. A zero byte is refused once and then ends the
     * text, so that a binary file is not reported line by line.
     */
    private boolean decode() {
        while (!binary) {
            long start = decoder.offset();
            int c = nextDecoded();
            if (c == END) {
                return false;
            }
            boolean secondHalfOfLineEnd = c == '\n' && afterCarriageReturn;
            afterCarriageReturn = c == '\r';
            if (c == 0) {
                binary = true;
                throw new BadInputException("this is not a text file, or is UTF-16 without its byte-order mark");
            }
            if (!secondHalfOfLineEnd && c != BYTE_ORDER_MARK && c != DOS_END_OF_FILE) {
                append(afterCarriageReturn ? '\n' : (char) c, start);
                return true;
            }
        }
        return false;
    }

    private void append(char c, long start) {
        int index = 2 * ahead.length();
        if (index == bounds.length) {
            bounds = Arrays.copyOf(bounds, 2 * index);
        }
        bounds[index] = start;
        bounds[index + 1] = decoder.offset();
        ahead.append(c);
    }

    private int nextDecoded() {
        try {
            return decoder.read();
        } catch (IOException e) {
            throw FileErrors.reading(input.name(), e);
        }
    }

    @Override
    public void close() {
        input.close();
    }
}
