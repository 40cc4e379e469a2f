/** The game in the window and the engine's work on it, apart from any view. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.gui.control;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
