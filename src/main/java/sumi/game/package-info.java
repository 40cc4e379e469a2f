/** The record of a game. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.game;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
