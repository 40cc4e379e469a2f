/** What a book knows of a position, and how values are backed up from its moves. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.book.entry;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
