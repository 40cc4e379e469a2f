/** The window's view of the game database. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.gui.database;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
