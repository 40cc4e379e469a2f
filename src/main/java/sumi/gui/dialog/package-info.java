/** The questions that the window puts to the user. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.gui.dialog;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
