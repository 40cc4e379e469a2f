/** Finds the game that a faulty scoresheet stands for. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.repair;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
