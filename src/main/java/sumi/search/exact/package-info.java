/** The last moves of a game, solved by one thread and without the evaluation. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.search.exact;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
