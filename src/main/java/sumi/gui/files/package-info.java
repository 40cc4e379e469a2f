/** The dialogs that open and save files. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.gui.files;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
