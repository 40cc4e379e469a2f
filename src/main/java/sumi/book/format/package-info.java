/** Turns the books of Edax, Egaroucid and earlier releases into Sumi's, and Sumi's into theirs. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.book.format;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
