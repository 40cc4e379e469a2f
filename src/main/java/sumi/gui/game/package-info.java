/** The views of the game itself: players, moves and comments, and the forms that enter them. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.gui.game;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
