/** Tuning the search: SPSA on its numbers, and a survey of its cuts. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.lab.tune;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
