package sumi.render;

/** Passes on one command's results: as lines of JSON, or else under the heading of the first. */
public final class CommandReporter extends ForwardingReporter {
    private final boolean json;
    private boolean isFirst = true;

    public CommandReporter(Reporter target, boolean json) {
        super(target);
        this.json = json;
    }

    @Override
    public void show(Reply reply) {
        if (Reply.NONE.equals(reply)) {
            return;
        }
        if (isFirst && !json) {
            isFirst = false;
            super.show(Reply.of(_ -> {}, reply::drawHeading));
        }
        super.show(json ? asJson(reply) : reply);
    }

    private static Reply asJson(Reply reply) {
        return Reply.of(reply::writeJson, (out, _) -> {
            JsonLine.write(out, reply::writeJson);
            out.println();
        });
    }
}
