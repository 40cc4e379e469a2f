/** Positions, moves and the rules: bitboard kernels and their array reference. */
@NullMarked
package sumi.board;

import org.jspecify.annotations.NullMarked;
