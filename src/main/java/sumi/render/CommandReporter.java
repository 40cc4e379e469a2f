package sumi.render;

import java.util.Optional;
import sumi.io.BadInputException;

/** Passes on one command's results: as lines of JSON, or else under the heading of the first. */
public final class CommandReporter implements Reporter {
    private final Reporter target;
    private final boolean json;
    private boolean isFirst = true;

    public CommandReporter(Reporter target, boolean json) {
        this.target = target;
        this.json = json;
    }

    @Override
    public void show(Reply reply) {
        if (reply.equals(Reply.NONE)) {
            return;
        }
        if (isFirst && !json) {
            isFirst = false;
            target.show(Reply.of(_ -> {}, reply::drawHeading));
        }
        target.show(json ? asJson(reply) : reply);
    }

    @Override
    public void summarize(String line) {
        target.summarize(line);
    }

    @Override
    public void refuse(BadInputException fault) {
        target.refuse(fault);
    }

    @Override
    public void warn(String message) {
        target.warn(message);
    }

    @Override
    public void failCheck() {
        target.failCheck();
    }

    @Override
    public boolean isInteractive() {
        return target.isInteractive();
    }

    @Override
    public Optional<String> ask(String prompt) {
        return target.ask(prompt);
    }

    @Override
    public boolean confirms(String question) {
        return target.confirms(question);
    }

    @Override
    public void showProgress(Reply soFar) {
        target.showProgress(soFar);
    }

    private static Reply asJson(Reply reply) {
        return Reply.of(reply::writeJson, (out, _) -> {
            JsonLine.write(out, reply::writeJson);
            out.println();
        });
    }
}
