/** The engines that the window can use. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.gui.engine;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
