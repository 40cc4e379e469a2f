/** Boards as drawings, for the window and for SVG and PNG files. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.picture;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
