/** Drills: positions to answer, the verdicts, and the record that brings missed ones back. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.practice.drill;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
