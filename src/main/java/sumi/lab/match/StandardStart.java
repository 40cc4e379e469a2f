package sumi.lab.match;

import sumi.game.Game;

/** No opening at all: the engines' own books vary the games. */
record StandardStart() implements Openings {
    /** What stands for it in place of a file's name. */
    static final String NAME = "none";

    @Override
    public Game forRound(int round) {
        return Game.NEW;
    }

    @Override
    public String identity() {
        return NAME;
    }

    /** Unlimited, so that nobody is warned that it repeats. */
    @Override
    public int count() {
        return Integer.MAX_VALUE;
    }
}
