package sumi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Optional;
import sumi.io.BadInputException;
import sumi.io.FileErrors;
import sumi.render.Faults;
import sumi.render.PlainText;
import sumi.render.Progress;
import sumi.render.Reply;
import sumi.render.Reporter;
import sumi.render.Style;

/** Where a command reports in a shell: results on stdout, faults and progress on stderr. It keeps the worst status. */
final class Output implements Reporter, AutoCloseable {
    private final Streams streams;
    private final boolean json;
    private final Progress progress = Progress.onStderr();
    private final BufferedReader answers;
    private int status = ExitStatus.SUCCESS;

    Output(Streams streams, boolean json) {
        this.streams = streams;
        this.json = json;
        this.answers = new BufferedReader(new InputStreamReader(streams.in(), UTF_8));
    }

    int status() {
        return status;
    }

    @Override
    public void show(Reply reply) {
        progress.above(() -> {
            reply.draw(streams.out(), streams.style());
            streams.out().flush();
        });
    }

    /** It goes to stderr where it would break the JSON. */
    @Override
    public void summarize(String line) {
        progress.above(() -> (json ? streams.err() : streams.out()).println(line));
    }

    @Override
    public void refuse(BadInputException fault) {
        warn(Faults.describe(fault));
        status = ExitStatus.BAD_INPUT;
    }

    @Override
    public void warn(String message) {
        progress.above(() -> streams.complain(message));
    }

    @Override
    public void failCheck() {
        status = Math.max(status, ExitStatus.CHECK_FAILED);
    }

    @Override
    public boolean isInteractive() {
        return streams.interactive();
    }

    @Override
    public Optional<String> ask(String prompt) {
        if (isInteractive()) {
            streams.out().print(streams.style().bold(prompt) + " ");
            streams.out().flush();
        }
        try {
            return Optional.ofNullable(answers.readLine());
        } catch (IOException e) {
            throw FileErrors.reading("stdin", e);
        }
    }

    @Override
    public void showProgress(Reply soFar) {
        progress.update(
                soFar instanceof PlainText plain
                        ? plain.text()
                        : soFar.drawnLines(Style.PLAIN).stream().findFirst().orElse(""));
    }

    @Override
    public void close() {
        progress.close();
    }
}
