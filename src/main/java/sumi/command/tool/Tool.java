package sumi.command.tool;

import sumi.command.core.TableCommand;
import sumi.render.Reply;

/** A command that works in a shell and in a session. Given no input, it may take the session's game. */
public interface Tool extends TableCommand {
    /** Returns the result, or reports several and returns {@link Reply#NONE}. It leaves the session's game alone, unless the user asks it to open another. */
    Reply run(ToolContext context);

    @Override
    default boolean takesJson() {
        return true;
    }
}
