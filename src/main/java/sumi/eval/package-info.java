/** The evaluation: board patterns, the network that they feed, and its weights file. */
@NullMarked
package sumi.eval;

import org.jspecify.annotations.NullMarked;
