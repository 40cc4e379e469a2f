package sumi.command;

import sumi.render.Reporter;

/** Where a {@link Conversation} is shown. */
public interface Screen extends Reporter {
    /** Whether a person is at it, rather than a script. */
    boolean isInteractive();
}
