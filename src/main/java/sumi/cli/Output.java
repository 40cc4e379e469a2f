package sumi.cli;

import java.util.function.Consumer;
import sumi.io.BadInputException;
import sumi.render.Faults;
import sumi.render.JsonReply;
import sumi.render.Progress;
import sumi.render.Reply;
import sumi.render.Reporter;
import sumi.render.Style;

/** Where a subcommand reports: results on stdout, faults and progress on stderr. It keeps the worst exit status. */
final class Output implements Reporter {
    private final Streams streams;
    private final boolean json;
    private final Progress progress;
    private boolean headingIsDrawn;
    private int status = ExitStatus.SUCCESS;

    private Output(Streams streams, boolean json, Progress progress) {
        this.streams = streams;
        this.json = json;
        this.progress = progress;
    }

    /** Does the work, and returns the {@link ExitStatus} of what it reported. */
    static int run(Streams streams, boolean json, Consumer<Output> work) {
        try (Progress progress = Progress.onStderr()) {
            Output output = new Output(streams, json, progress);
            work.accept(output);
            return output.status;
        }
    }

    @Override
    public void show(Reply reply) {
        if (reply.equals(Reply.NONE)) {
            return;
        }
        Reply shown = json ? new JsonReply(reply) : reply;
        progress.above(() -> {
            if (!headingIsDrawn) {
                shown.drawHeading(streams.out(), streams.style());
                headingIsDrawn = true;
            }
            shown.draw(streams.out(), streams.style());
            streams.out().flush();
        });
    }

    /** A closing line, which goes to stderr where it would break the JSON. */
    void showSummary(String line) {
        progress.above(() -> (json ? streams.err() : streams.out()).println(line));
    }

    @Override
    public void refuse(BadInputException fault) {
        warn(Faults.describe(fault));
        worsenStatus(ExitStatus.BAD_INPUT);
    }

    @Override
    public void warn(String message) {
        progress.above(() -> streams.complain(message));
    }

    void worsenStatus(int newStatus) {
        status = Math.max(status, newStatus);
    }

    @Override
    public void showProgress(Reply soFar) {
        showProgress(soFar.drawnLines(Style.PLAIN).stream().findFirst().orElse(""));
    }

    @Override
    public void showProgress(String text) {
        progress.update(text);
    }
}
