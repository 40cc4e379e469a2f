package sumi.gui.parts;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import sumi.io.BadInputException;
import sumi.render.Faults;
import sumi.render.Reply;
import sumi.render.Reporter;
import sumi.render.Style;

/** Hears from work that the window started. It keeps the first faults, to be shown at the end. */
public final class WindowReporter implements Reporter {
    private static final int MOST_MESSAGES = 200;

    private final Consumer<String> progress;
    private final List<String> messages = new ArrayList<>();

    public WindowReporter(Consumer<String> progress) {
        this.progress = progress;
    }

    public List<String> messages() {
        return List.copyOf(messages);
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
