package sumi.puzzle.puyo.nazo;

import sumi.puzzle.puyo.Field;

/**
 * All that decides how a puzzle can go on.
 *
 * @param moves how many pairs have been placed
 * @param total for a goal over all moves, what has popped so far: a number of cells, or a bit for each colour
 */
record NazoPosition(Field field, int moves, int total) {}
