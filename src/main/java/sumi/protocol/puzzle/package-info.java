/** The Puyo and Just10 entries of the command table. */
@NullMarked
package sumi.protocol.puzzle;

import org.jspecify.annotations.NullMarked;
