package sumi.io;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;

/** Turns bytes into characters one at a time, and knows where each lies. */
final class TextDecoder {
    private final BufferedInputStream bytes;
    private final ByteBuffer undecoded = ByteBuffer.allocate(16).flip();
    private final CharBuffer decoded = CharBuffer.allocate(2).flip();
    private final CharsetDecoder decoder;
    private final boolean isUtf8;
    private long bytesTaken;

    TextDecoder(BufferedInputStream bytes, Charset charset) {
        this.bytes = bytes;
        this.isUtf8 = charset.equals(StandardCharsets.UTF_8);
        this.decoder = charset.newDecoder()
                .replaceWith(String.valueOf(TextReader.UNDECODABLE))
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE);
    }

    /** The next character, or -1 at the end. It waits for no more input than that takes. */
    int read() throws IOException {
        boolean isBetweenCharacters = !decoded.hasRemaining() && !undecoded.hasRemaining();
        // Game files are long, and nearly all ASCII, which in UTF-8 needs no decoder.
        if (isUtf8 && isBetweenCharacters) {
            if (!takeByte()) {
                return -1;
            }
            if (undecoded.get(0) >= 0) {
                return undecoded.get();
            }
        }
        return decoded.hasRemaining() || decodeOne() ? decoded.get() : -1;
    }

    /** How many bytes the characters so far have taken. */
    long offset() {
        return bytesTaken - undecoded.remaining();
    }

    boolean isReady() throws IOException {
        return decoded.hasRemaining() || undecoded.hasRemaining() || bytes.available() > 0;
    }

    /** A reader would decode ahead, and so hide where each character lies. Returns false at the end. */
    private boolean decodeOne() throws IOException {
        decoded.clear().limit(1);
        while (decoded.position() == 0) {
            boolean isFull = undecoded.hasRemaining()
                    && decoder.decode(undecoded, decoded, false).isOverflow();
            if (isFull) {
                decoded.limit(2);
            } else if (decoded.position() == 0 && !takeByte()) {
                // The text ends, perhaps within a character.
                decoded.put(undecoded.hasRemaining() ? decoder.replacement() : "");
                undecoded.limit(0);
                break;
            }
        }
        return decoded.flip().hasRemaining();
    }

    private boolean takeByte() throws IOException {
        int next = bytes.read();
        if (next >= 0) {
            undecoded.compact().put((byte) next).flip();
            bytesTaken++;
        }
        return next >= 0;
    }
}
