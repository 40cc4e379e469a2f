/** The evaluation: board patterns, the network that they feed, and its weights file. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.eval;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
