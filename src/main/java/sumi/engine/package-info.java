/** The search and the book, as front ends use them. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.engine;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
