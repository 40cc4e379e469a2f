/** The window's drills, and its choice of an opening. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.gui.practice;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
