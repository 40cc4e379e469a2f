/** Just10 analysis: rectangles that add up to a target, the falling game, and Fruit Box. */
@NullMarked
package sumi.just10;

import org.jspecify.annotations.NullMarked;
