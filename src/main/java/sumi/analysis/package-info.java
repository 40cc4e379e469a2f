/** Work on many positions: reviews, checked solving, perft, and the pool of engines that batches run on. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.analysis;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
