/** Reads a front end's lines, chooses their dialect and hands them to it. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.protocol.server;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
