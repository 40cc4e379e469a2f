/** The Puyo and Just10 entries of the command table. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.puzzle.command;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
