package sumi.protocol;

/** A command that asks about the game without changing it, and takes {@code --json}. */
interface Query extends GameCommand {}
