/** The window's view of the two reports on a player. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.gui.player;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
