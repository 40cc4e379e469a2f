package sumi.command;

/** A command after which it may be the engine's turn. */
interface GameChange extends SessionCommand {
    @Override
    default Sequel sequel() {
        return Sequel.PLAY_ON;
    }
}
