/** The one door to searching, solving and evaluating. */
@NullMarked
package sumi.engine;

import org.jspecify.annotations.NullMarked;
