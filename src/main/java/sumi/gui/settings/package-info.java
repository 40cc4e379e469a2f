/** What the window remembers, and the file that holds it. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.gui.settings;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
