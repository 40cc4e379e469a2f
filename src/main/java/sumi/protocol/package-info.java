/** The command table, and the text protocols that serve it: GTP, NBoard, Cassio and the console. */
@NullMarked
package sumi.protocol;

import org.jspecify.annotations.NullMarked;
