package sumi.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Reader;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import sumi.client.EngineFailure.FailureKind;
import sumi.render.Numbers;

/** Lines to and from an engine that is not trusted: every wait has an end, and its output a bounded cost. */
final class EngineProcess {
    private static final int LONGEST_LINE = 1 << 14;
    private static final int FLOOD_CHARACTERS = 16 << 20;
    private static final int FLOOD_LINES = 200_000;
    private static final int LONGEST_QUOTE = 160;
    private static final Duration GRACE = Duration.ofSeconds(1);
    private static final Duration TICK = Duration.ofMillis(20);

    /** The statuses of a process ended by SIGINT and by SIGTERM. */
    private static final List<Integer> STOP_SIGNALS = List.of(130, 143);

    private final ProcessTree tree;
    private final Consumer<String> log;
    private final BlockingQueue<String> lines = new ArrayBlockingQueue<>(256);
    private final Thread outputReader;
    private final Thread errorReader;

    private volatile String lastLine = "";
    private volatile boolean closed;

    /** False once the engine has failed, after which it is not worth asking it to quit. */
    private volatile boolean sound = true;

    private String request = "";
    private long requestedAt;
    private int linesSinceRequest;
    private int charactersSinceRequest;

    /** Lines on stderr help to explain a failure, and with {@code answersOnStderr} they count as answers too. */
    EngineProcess(EngineCommand command, boolean answersOnStderr, Consumer<String> log) {
        this.tree = ProcessTree.start(command);
        this.log = log;
        Thread.Builder readers = Thread.ofPlatform().daemon().name("engine reader");
        outputReader = readers.unstarted(() -> pump(tree.process().getInputStream(), true));
        errorReader = readers.unstarted(() -> pump(tree.process().getErrorStream(), answersOnStderr));
        outputReader.start();
        errorReader.start();
    }

    /** Sends a line, and starts the time that the answer takes. */
    void send(String line) throws EngineFailure {
        request = line;
        requestedAt = System.nanoTime();
        linesSinceRequest = 0;
        charactersSinceRequest = 0;
        try {
            write(line);
        } catch (IOException _) {
            throw crash();
        }
    }

    Duration sinceRequest() {
        return Duration.ofNanos(System.nanoTime() - requestedAt);
    }

    /** The next line, which must come within {@code patience} of the last request. */
    String receive(Duration patience) throws EngineFailure {
        while (true) {
            Optional<String> line = poll();
            if (sinceRequest().compareTo(patience) > 0) {
                throw failure(
                        FailureKind.HANG,
                        "no answer to " + quote(request) + " in " + Numbers.seconds(patience) + " s" + lastWords());
            }
            if (line.isPresent()) {
                return line.get();
            }
        }
    }

    /** The next line, if one comes in the next moment. */
    Optional<String> poll() throws EngineFailure {
        boolean ended = !outputReader.isAlive();
        String line;
        try {
            line = lines.poll(TICK.toNanos(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
        checkNotCancelled();
        if (line == null && ended) {
            throw crash();
        }
        if (line != null) {
            log.accept("< " + line);
            checkForFlood(line);
        }
        return Optional.ofNullable(line);
    }

    EngineFailure failure(FailureKind kind, String message) {
        checkNotCancelled();
        sound = false;
        return new EngineFailure(kind, message);
    }

    void close() {
        closed = true;
        boolean asked = sound && askToQuit();
        sound = false;
        tree.end(asked ? GRACE : Duration.ZERO);
        outputReader.interrupt();
        errorReader.interrupt();
    }

    /** An engine's text, made fit for a one-line message. */
    static String quote(String text) {
        String brief = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return "'" + brief.replaceAll("\\p{Cntrl}", " ") + "'";
    }

    private boolean askToQuit() {
        try {
            write("quit");
            return true;
        } catch (IOException _) {
            return false;
        }
    }

    private void write(String line) throws IOException {
        log.accept("> " + line);
        OutputStream input = tree.process().getOutputStream();
        input.write((line + "\n").getBytes(UTF_8));
        input.flush();
    }

    private void checkForFlood(String line) throws EngineFailure {
        charactersSinceRequest += line.length();
        if (++linesSinceRequest > FLOOD_LINES || charactersSinceRequest > FLOOD_CHARACTERS) {
            throw failure(FailureKind.FLOOD, "endless output after " + quote(request));
        }
    }

    private void checkNotCancelled() {
        if (closed || ProcessTree.isJvmExiting()) {
            throw new CancellationException();
        }
    }

    private EngineFailure crash() {
        Process process = tree.process();
        boolean exited = ProcessTree.exitsWithin(process, GRACE);
        try {
            errorReader.join(GRACE.dividedBy(4));
            if (exited && STOP_SIGNALS.contains(process.exitValue())) {
                // A scheduler signals all of a job's processes. If our turn is next, this is no crash.
                Thread.sleep(GRACE);
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
        String end = exited ? "exited with status " + process.exitValue() : "closed its input or output";
        return failure(FailureKind.CRASH, end + " at " + quote(request) + lastWords());
    }

    private String lastWords() {
        return lastLine.isEmpty() ? "" : "; its last line was " + quote(lastLine);
    }

    /** An overlong line arrives in pieces. The queue is bounded, so a flood waits in the engine's pipe. */
    private void pump(InputStream stream, boolean holdsAnswers) {
        try (Reader reader = new BufferedReader(new InputStreamReader(stream, UTF_8))) {
            StringBuilder text = new StringBuilder();
            for (int c = reader.read(); c >= 0; c = reader.read()) {
                text.append((char) c);
                if (c == '\n' || text.length() == LONGEST_LINE) {
                    deliver(text.toString().strip(), holdsAnswers);
                    text.setLength(0);
                }
            }
        } catch (IOException | InterruptedException _) {
            // The engine is gone, or has been closed.
        }
    }

    private void deliver(String line, boolean isAnswer) throws InterruptedException {
        if (line.length() > 1) {
            lastLine = line;
        }
        if (isAnswer) {
            lines.put(line);
        }
    }
}
