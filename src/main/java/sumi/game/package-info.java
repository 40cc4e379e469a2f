/** The record of a game, and the files of games and positions that players bring. */
@NullMarked
package sumi.game;

import org.jspecify.annotations.NullMarked;
