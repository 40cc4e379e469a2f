package sumi.command;

import sumi.command.core.TableCommand;
import sumi.render.Reply;
import sumi.render.Reporter;
import sumi.session.Session;

/** A command that needs a game, and so a session. */
interface SessionCommand extends TableCommand {
    /** What the console and the REPL do after a command. */
    enum Sequel {
        AWAIT_INPUT,
        /** The engine makes the moves that are now its own. */
        PLAY_ON,
        QUIT
    }

    /** Does the work and prints nothing. If it throws, it has changed nothing. */
    Reply run(Session session, Request request, Reporter reporter);

    default Sequel sequel() {
        return Sequel.AWAIT_INPUT;
    }
}
