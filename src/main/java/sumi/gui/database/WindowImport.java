package sumi.gui.database;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import sumi.database.GameImport;
import sumi.io.BadInputException;
import sumi.render.Faults;
import sumi.render.Reply;
import sumi.render.Reporter;
import sumi.render.Style;

/** An import that the window started. It keeps the first faults, to show them at the end. */
final class WindowImport implements Reporter {
    private static final int MOST_MESSAGES = 200;

    private final Consumer<String> progress;
    private final List<String> messages = new ArrayList<>();
    private volatile boolean stopped;

    WindowImport(Consumer<String> progress) {
        this.progress = progress;
    }

    /** Blocks, and returns the lines to tell the user, the outcome first. */
    List<String> run(Path database, List<String> sources) {
        String outcome;
        try {
            outcome = GameImport.run(database, sources, InputStream::nullInputStream, this, () -> stopped)
                    .describe();
        } catch (RuntimeException | LinkageError fault) {
            outcome = Faults.describe(fault);
        }
        messages.addFirst(outcome);
        return messages;
    }

    void stop() {
        stopped = true;
    }

    @Override
    public void show(Reply reply) {
        warn(text(reply));
    }

    @Override
    public void refuse(BadInputException fault) {
        warn(Faults.describe(fault));
    }

    @Override
    public void warn(String message) {
        if (messages.size() < MOST_MESSAGES) {
            messages.add(message);
        }
    }

    @Override
    public void showProgress(Reply soFar) {
        progress.accept(text(soFar));
    }

    private static String text(Reply reply) {
        return String.join(" ", reply.drawnLines(Style.PLAIN));
    }
}
