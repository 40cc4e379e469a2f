/** The window's view of the opening book. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.gui.book;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
