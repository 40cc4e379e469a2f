package sumi.lab.match;

import sumi.game.Game;

/** The opening of each round, which depends only on the source and the seed. Any thread may ask. */
sealed interface Openings permits OpeningFile, BalancedOpenings, StandardStart {
    /** The opening of this round, from 0, as an unfinished game. */
    Game forRound(int round);

    /** What tells this source from another, on any machine. */
    String identity();

    /** After how many rounds they repeat. */
    int count();
}
