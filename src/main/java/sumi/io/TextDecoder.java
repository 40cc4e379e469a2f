package sumi.io;

import com.glaforge.i18n.io.CharsetToolkit;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/**
 * Turns bytes into characters. The library tells the encoding from a sample, which starts at the first byte that is not
 * ASCII: a file's first accent may come after a million games, and a pipe cannot be read twice.
 */
final class TextDecoder {
    private static final int SAMPLE_BYTES = 1024;

    private final BufferedInputStream bytes;
    private @Nullable Reader reader;

    TextDecoder(BufferedInputStream bytes) {
        this.bytes = bytes;
    }

    /** The next character, or -1 at the end. It waits for no more input than that takes. */
    int read() throws IOException {
        if (reader == null) {
            bytes.mark(SAMPLE_BYTES);
            int next = bytes.read();
            if (next < 0x80) {
                return next;
            }
            bytes.reset();
            byte[] sample = new byte[SAMPLE_BYTES];
            var _ = bytes.read(sample);
            bytes.reset();
            Charset charset = new CharsetToolkit(sample, Charset.forName("windows-1252")).guessEncoding();
            reader = new BufferedReader(new InputStreamReader(bytes, charset));
        }
        return reader.read();
    }

    boolean isReady() throws IOException {
        return reader == null ? bytes.available() > 0 : reader.ready();
    }
}
