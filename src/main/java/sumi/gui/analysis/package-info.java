/** The views of the live analysis and of the review. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.gui.analysis;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
