/** Makes evaluation weights: self-play, fitting, validation and ProbCut's margins. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.lab.train;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
