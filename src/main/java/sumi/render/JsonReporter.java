package sumi.render;

import sumi.io.BadInputException;

/** Passes results on as their lines of JSON. Progress stays as a person would see it. */
public record JsonReporter(Reporter target) implements Reporter {
    @Override
    public void show(Reply reply) {
        if (!reply.equals(Reply.NONE)) {
            target.show(new JsonReply(reply));
        }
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
    public void showProgress(Reply soFar) {
        target.showProgress(soFar);
    }
}
