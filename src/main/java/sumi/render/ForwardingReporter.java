package sumi.render;

import java.util.Optional;
import sumi.io.BadInputException;

/** Passes everything on to another reporter, so that a subclass writes only what it changes. */
public abstract class ForwardingReporter implements Reporter {
    private final Reporter target;

    protected ForwardingReporter(Reporter target) {
        this.target = target;
    }

    @Override
    public void show(Reply reply) {
        target.show(reply);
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
}
