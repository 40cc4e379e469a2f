/** Reading and writing users' files, and the error that bad input raises. */
@NullMarked
package sumi.io;

import org.jspecify.annotations.NullMarked;
