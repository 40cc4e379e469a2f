package sumi.io;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;

/** Turns bytes into characters: UTF-16 if they start as such, else UTF-8 with each stray byte taken for Latin-1. */
final class TextDecoder {
    private static final int BUFFER_SIZE = 8192;

    private final Input input;
    private final CharsetDecoder decoder;
    private final ByteBuffer bytes = ByteBuffer.allocate(BUFFER_SIZE).flip();
    private final CharBuffer chars = CharBuffer.allocate(BUFFER_SIZE).flip();
    private boolean drained;

    TextDecoder(Input input) {
        this.input = input;
        this.decoder = charsetOf(input.peek(2)).newDecoder();
    }

    /** The next character, or -1 at the end. It waits for no more input than that takes. */
    int read() {
        while (!chars.hasRemaining()) {
            if (drained && !bytes.hasRemaining()) {
                return -1;
            }
            decodeSome();
        }
        return chars.get();
    }

    private void decodeSome() {
        chars.clear();
        CoderResult result = decoder.decode(bytes, chars, drained);
        if (chars.position() == 0 && result.isError()) {
            for (int i = 0; i < result.length(); i++) {
                chars.put((char) Byte.toUnsignedInt(bytes.get()));
            }
        } else if (chars.position() == 0 && !drained) {
            bytes.compact();
            int count = input.readSome(bytes.array(), bytes.position());
            drained = count < 0;
            bytes.position(bytes.position() + Math.max(0, count)).flip();
        }
        chars.flip();
    }

    /** Without a byte-order mark, UTF-16 still shows by the zero half of its first letter. */
    private static Charset charsetOf(byte[] start) {
        if (start.length < 2) {
            return StandardCharsets.UTF_8;
        }
        int first = Byte.toUnsignedInt(start[0]);
        int second = Byte.toUnsignedInt(start[1]);
        if ((first == 0xFF && second == 0xFE) || (first != 0 && second == 0)) {
            return StandardCharsets.UTF_16LE;
        }
        if ((first == 0xFE && second == 0xFF) || (first == 0 && second != 0)) {
            return StandardCharsets.UTF_16BE;
        }
        return StandardCharsets.UTF_8;
    }
}
