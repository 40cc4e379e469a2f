/** Writes games to files without losing what those hold. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.game.format.save;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
