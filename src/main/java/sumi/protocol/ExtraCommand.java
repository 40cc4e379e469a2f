package sumi.protocol;

import java.util.ArrayList;
import java.util.List;
import sumi.command.CommandTable;
import sumi.command.Request;
import sumi.io.BadInputException;
import sumi.render.Faults;
import sumi.render.JsonLine;
import sumi.render.PlainText;
import sumi.render.Reply;
import sumi.render.Reporter;
import sumi.session.Session;

/** Runs a command of {@link CommandTable#EXTRAS} for GTP or NBoard, which want all its results as one answer. */
public final class ExtraCommand implements Reporter {
    private final List<Reply> replies = new ArrayList<>();

    private ExtraCommand() {}

    /** Each reply makes one line of the answer. A command that has nothing to say gives none. */
    public static List<Reply> run(String name, List<String> arguments, Session session, Request request) {
        ExtraCommand command = new ExtraCommand();
        command.show(CommandTable.EXTRAS.parse(name, arguments).run(session, request, command));
        return command.replies;
    }

    @Override
    public void show(Reply reply) {
        if (!reply.equals(Reply.NONE)) {
            replies.add(reply);
        }
    }

    @Override
    public void refuse(BadInputException fault) {
        show(new PlainText("error", JsonLine.text(json -> json.put("error", Faults.describe(fault)))));
    }

    @Override
    public void showProgress(Reply soFar) {}
}
