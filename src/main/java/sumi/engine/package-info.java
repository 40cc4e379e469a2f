/** The one door to searching, solving and evaluating. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.engine;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
