/** The window. {@link sumi.gui.GameController} holds its state and needs no display; the Swing classes draw it. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.gui;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
