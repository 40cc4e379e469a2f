/** Rectangular grids of cells, and reading them as people type and save them. */
@NullMarked
package sumi.grid;

import org.jspecify.annotations.NullMarked;
