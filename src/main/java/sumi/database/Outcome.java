package sumi.database;

import sumi.game.Game;

/** Who won a game. The order is part of the file's format. */
enum Outcome {
    UNKNOWN,
    BLACK_WON,
    DRAWN,
    WHITE_WON;

    static Outcome of(Game game) {
        return game.result()
                .map(result -> result.margin() > 0 ? BLACK_WON : result.margin() < 0 ? WHITE_WON : DRAWN)
                .orElse(UNKNOWN);
    }
}
