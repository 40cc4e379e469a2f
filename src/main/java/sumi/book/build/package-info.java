/** Adds positions to a book: which ones, their searches, and the values that change with them. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.book.build;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
