/** Boards and scoresheets that are drawn a row a line. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.game.format.drawn;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
