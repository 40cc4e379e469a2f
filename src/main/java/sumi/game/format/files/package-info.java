/** Finds the games in files, folders and zips. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.game.format.files;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
