/** Games that other programs save as JSON. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.game.format.json;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
