package sumi.protocol.console;

import java.util.Collection;
import sumi.command.Conversation;
import sumi.command.Request;
import sumi.command.Screen;
import sumi.io.BadInputException;
import sumi.protocol.Dialect;
import sumi.protocol.LineWriter;
import sumi.render.Faults;
import sumi.render.Remark;
import sumi.render.Reply;
import sumi.session.Session;

/** The console on a pipe, with Edax's habits: no banner, no prompt, and no word unless one was asked for. */
public final class PlainConsole implements Dialect, Screen {
    private final Conversation conversation;
    private final LineWriter writer;

    public PlainConsole(Session session, LineWriter writer) {
        this.conversation = new Conversation(session, this);
        this.writer = writer;
    }

    @Override
    public boolean admit(Request request, Collection<Request> unfinished) {
        if (request.verb().equals("stop")) {
            unfinished.forEach(Request::cancel);
        }
        return true;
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

    @Override
    public boolean isInteractive() {
        return false;
    }
}
