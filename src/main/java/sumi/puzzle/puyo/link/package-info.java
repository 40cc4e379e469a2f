/** Reads and writes the links in which Puyo simulators keep a field, its pairs and a goal. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.puzzle.puyo.link;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
