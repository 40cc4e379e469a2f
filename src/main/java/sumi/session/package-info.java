/** One game in play: its moves, who plays which side, the clocks and the search settings. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.session;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
