/** The window. {@link sumi.gui.Desk} holds its state and needs no display; the Swing classes draw that state. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.gui;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
