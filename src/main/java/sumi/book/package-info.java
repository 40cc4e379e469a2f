/** The opening book: its file, its values, its growth, and the names of the openings. */
@NullMarked
package sumi.book;

import org.jspecify.annotations.NullMarked;
