package sumi.protocol;

import java.util.Collection;

/** The console on a pipe, with Edax's habits: no banner, no prompt, and no word unless one was asked for. */
final class PlainConsole implements Dialect, Screen {
    private final Conversation conversation;
    private final Wire wire;

    PlainConsole(Session session, Wire wire) {
        this.conversation = new Conversation(session, this);
        this.wire = wire;
    }

    @Override
    public boolean admit(Request request, Collection<Request> unfinished) {
        if (request.verb().equals("stop")) {
            unfinished.forEach(earlier -> earlier.stop().stop());
        }
        return true;
    }

    @Override
    public boolean execute(Request request) {
        return conversation.execute(request);
    }

    @Override
    public void refuse(Request request, String reason) {
        wire.sendError(reason);
    }

    @Override
    public void show(Reply reply) {
        wire.sendDrawing(reply);
    }

    @Override
    public void showProgress(Reply reply) {}

    @Override
    public boolean isInteractive() {
        return false;
    }
}
