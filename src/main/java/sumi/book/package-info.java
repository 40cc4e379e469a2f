/** The opening book as the rest of Sumi uses it, and the names of the openings. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.book;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
