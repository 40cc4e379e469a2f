/** Brings games into the window and out of it. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.gui.files;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
