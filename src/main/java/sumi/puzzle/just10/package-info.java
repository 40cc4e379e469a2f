/** Just10 analysis: rectangles that add up to a target, the falling game, and Fruit Box. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.puzzle.just10;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
