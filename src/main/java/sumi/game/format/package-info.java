/** Readers and writers for the files of games and positions that players bring. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.game.format;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
