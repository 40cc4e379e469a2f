package sumi.command.core;

/**
 * A command of the table. Its class carries picocli's annotations for its name, arguments and help; {@code --help} is
 * added to them. One object serves request after request, so it keeps nothing but its arguments.
 */
public interface TableCommand {
    /** Whether it gets the option {@code --json}. */
    default boolean takesJson() {
        return false;
    }

    /** Whether it asks questions, which a front end on a pipe would answer with its next commands. */
    default boolean needsTerminal() {
        return false;
    }
}
