/** The midgame search, the endgame solver and what they share. */
@NullMarked
package sumi.search;

import org.jspecify.annotations.NullMarked;
