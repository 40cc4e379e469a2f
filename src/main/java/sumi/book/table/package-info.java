/** Sumi's book file: entries in order, which are looked up where they lie. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.book.table;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
