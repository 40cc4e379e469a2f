package sumi.protocol.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import sumi.command.Request;
import sumi.io.BadInputException;
import sumi.protocol.LineWriter;
import sumi.search.StopSignal;

/** Cuts input into requests. Of an overlong line only the start is kept. */
final class LineSource {
    static final int MAX_BYTES = 1 << 20;

    /** Enough of an overlong line to tell its id and its command. */
    private static final int HEAD_CHARACTERS = 80;

    private final InputStream in;
    private final LineWriter writer;

    LineSource(InputStream in, LineWriter writer) {
        this.in = new BufferedInputStream(in);
        this.writer = writer;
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
        writer.logReceived(line);
        return Optional.of(new Request(line, tooLong, System.nanoTime(), new StopSignal()));
    }

    static void requireWhole(Request request) {
        if (request.tooLong()) {
            throw new BadInputException("the line is longer than " + (MAX_BYTES >> 20) + " MiB");
        }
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
