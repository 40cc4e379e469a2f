/** Finds where a game was won and lost. */
@NullMarked
package sumi.review;

import org.jspecify.annotations.NullMarked;
