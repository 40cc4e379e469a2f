/** Nazo puyo: puzzles in which a few pairs must reach a goal, and their solver. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.puzzle.puyo.nazo;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
