/** The colours, type, icons and controls that all the windows are made of. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.gui.parts;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
