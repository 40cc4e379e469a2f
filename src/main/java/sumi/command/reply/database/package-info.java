/** The replies of the game database. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.command.reply.database;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
