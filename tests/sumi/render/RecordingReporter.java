package sumi.render;

import java.util.ArrayList;
import java.util.List;
import sumi.io.BadInputException;

/** Keeps the results and the faults that work reports. */
public record RecordingReporter(List<Reply> replies, List<BadInputException> faults) implements Reporter {
    public RecordingReporter() {
        this(new ArrayList<>(), new ArrayList<>());
    }

    @Override
    public void show(Reply reply) {
        replies.add(reply);
    }

    @Override
    public void refuse(BadInputException fault) {
        faults.add(fault);
    }

    @Override
    public void showProgress(Reply soFar) {}
}
