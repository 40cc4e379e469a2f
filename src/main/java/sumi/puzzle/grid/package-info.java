/** Rectangular grids of cells, and reading them as people type and save them. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.puzzle.grid;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
