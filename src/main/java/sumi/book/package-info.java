/** The opening book: its file, its values, its growth, and the names of the openings. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.book;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
