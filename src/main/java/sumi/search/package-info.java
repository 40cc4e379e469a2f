/** The midgame search, the endgame solver and what they share. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.search;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
