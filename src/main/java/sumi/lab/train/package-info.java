/** Makes evaluation weights: self-play, fitting, validation and ProbCut's margins. */
@NullMarked
package sumi.lab.train;

import org.jspecify.annotations.NullMarked;
