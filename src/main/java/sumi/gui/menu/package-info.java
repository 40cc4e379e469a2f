/** The menus, whose actions the buttons share. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.gui.menu;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
