/** Finds where a game was won and lost. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.review;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
