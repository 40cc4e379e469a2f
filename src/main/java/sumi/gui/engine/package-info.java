/** The engines that the window can use, and the thread that it calls them on. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.gui.engine;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
