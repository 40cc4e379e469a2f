/** One player's own play, summed up over many reviewed games. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.analysis.player;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
