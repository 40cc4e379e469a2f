/** Puyo analysis: connected groups, chains by the Tsu rules, and the best use of known pairs. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.puzzle.puyo;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
