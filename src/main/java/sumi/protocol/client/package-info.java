/** Clients of GTP and NBoard engines that run as processes. */
@NullMarked
package sumi.protocol.client;

import org.jspecify.annotations.NullMarked;
