/** Matches between engines: the schedule, the referee, the results file and the statistics. */
@NullMarked
package sumi.lab.match;

import org.jspecify.annotations.NullMarked;
