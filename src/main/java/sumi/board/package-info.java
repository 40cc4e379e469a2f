/** Positions, moves and the rules: bitboard kernels and their array reference. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.board;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
