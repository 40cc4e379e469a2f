package sumi.io;

import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/**
 * A user's text, by line or by character, whatever saved it: UTF-8, Latin-1, or UTF-16 with its byte-order mark.
 * Every kind of line end reads as {@code \n}.
 */
public final class TextReader implements AutoCloseable {
    public static final int END = -1;
    public static final int MAX_LINE_LENGTH = 1 << 20;

    private static final int BYTE_ORDER_MARK = 0xFEFF;
    private static final int DOS_END_OF_FILE = 0x1A;

    private final Input input;
    private final TextDecoder decoder;
    /** Characters that were peeked at; those from {@code next} on are unread. */
    private final StringBuilder ahead = new StringBuilder();

    private int next;
    private boolean afterCarriageReturn;
    private boolean binary;
    private long line = 1;

    public TextReader(Input input) {
        this.input = input;
        this.decoder = new TextDecoder(input.stream());
    }

    /** Opens a file, or standard input for {@code -}. */
    public static TextReader open(String name) {
        return new TextReader(Input.open(name));
    }

    /** The number of the line that the next character is on, from 1. */
    public long line() {
        return line;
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
        try {
            return next < ahead.length() || decoder.isReady();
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
        int c = next < ahead.length() ? ahead.charAt(next++) : decode();
        if (next == ahead.length() || next > MAX_LINE_LENGTH) {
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
            int c = decode();
            if (c == END) {
                return END;
            }
            ahead.append((char) c);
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

    /** A zero byte is refused once and then ends the text, so that a binary file is not reported line by line. */
    private int decode() {
        while (!binary) {
            int c = nextDecoded();
            boolean secondHalfOfLineEnd = c == '\n' && afterCarriageReturn;
            afterCarriageReturn = c == '\r';
            if (c == 0) {
                binary = true;
                throw new BadInputException("this is not a text file, or is UTF-16 without its byte-order mark");
            }
            if (!secondHalfOfLineEnd && c != BYTE_ORDER_MARK && c != DOS_END_OF_FILE) {
                return afterCarriageReturn ? '\n' : c;
            }
        }
        return END;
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
