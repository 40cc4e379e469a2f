package sumi.command;

/** A command that asks about the game without changing it. */
interface Query extends SessionCommand {
    @Override
    default boolean takesJson() {
        return true;
    }
}
