/** Matches between engines: the schedule, the referee, the results file and the statistics. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.lab.match;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
