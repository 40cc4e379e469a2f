/** Players' games in an SQLite file, searched by position. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.database;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
