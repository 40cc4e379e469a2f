/** What players ask of a book: lines to learn, repertoires, and how good it is. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.book.study;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
