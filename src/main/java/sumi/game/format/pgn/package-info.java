/** Portable Game Notation, as Othello servers use it. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.game.format.pgn;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
