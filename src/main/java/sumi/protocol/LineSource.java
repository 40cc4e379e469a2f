package sumi.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import sumi.search.StopSignal;

/** Cuts input into requests, and lets an overlong line run past without holding it. */
final class LineSource {
    static final int MAX_BYTES = 1 << 20;

    /** Enough of an overlong line to tell its id and its command. */
    private static final int HEAD_CHARACTERS = 80;

    private final InputStream in;
    private final Wire wire;

    LineSource(InputStream in, Wire wire) {
        this.in = new BufferedInputStream(in);
        this.wire = wire;
    }

    /** The next line; empty at the end of the input. */
    Optional<Request> next() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        boolean tooLong = false;
        int b = read();
        if (b < 0) {
            return Optional.empty();
        }
        for (; b >= 0 && b != '\n'; b = read()) {
            if (bytes.size() < MAX_BYTES) {
                bytes.write(b);
            } else if (b != '\r') {
                tooLong = true;
            }
        }
        String line = bytes.toString(UTF_8).replace("\uFEFF", "").strip();
        if (tooLong) {
            line = line.substring(0, Math.min(line.length(), HEAD_CHARACTERS)) + "...";
        }
        wire.logReceived(line);
        return Optional.of(new Request(line, tooLong, System.nanoTime(), new StopSignal()));
    }

    private int read() {
        try {
            return in.read();
        } catch (IOException _) {
            // A front end that broke the connection has ended its input.
            return -1;
        }
    }
}
