package sumi.protocol;

import sumi.command.Conversation;
import sumi.command.Request;
import sumi.io.BadInputException;
import sumi.render.Faults;
import sumi.render.Remark;
import sumi.render.Reply;
import sumi.render.Reporter;
import sumi.session.Session;

/** The console on a pipe, with Edax's habits: no banner, no prompt, and no word unless one was asked for. */
public final class PlainConsole implements Dialect, Reporter {
    private final Conversation conversation;
    private final LineWriter writer;

    public PlainConsole(Session session, LineWriter writer) {
        this.conversation = new Conversation(session, this);
        this.writer = writer.withUnicode();
    }

    @Override
    public boolean execute(Request request) {
        return conversation.execute(request);
    }

    @Override
    public void refuse(Request request, String reason) {
        writer.sendError(reason);
    }

    @Override
    public void show(Reply reply) {
        if (!(reply instanceof Remark)) {
            writer.sendDrawing(reply);
        }
    }

    @Override
    public void refuse(BadInputException fault) {
        writer.sendError(Faults.describe(fault));
    }

    @Override
    public void showProgress(Reply soFar) {}
}
