/** Puyo analysis: connected groups, chains by the Tsu rules, and the best use of known pairs. */
@NullMarked
package sumi.puyo;

import org.jspecify.annotations.NullMarked;
