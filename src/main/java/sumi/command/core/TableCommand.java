package sumi.command.core;

/** A command of the table that the front ends serve. Its arguments may start with a minus sign, as a board does. */
public interface TableCommand {
    /** Whether it gets the option {@code --json}. */
    default boolean takesJson() {
        return false;
    }
}
