/** The interactive front end, on JLine. */
@NullMarked
package sumi.repl;

import org.jspecify.annotations.NullMarked;
