/** Reviews of games and of a player, as text, JSON and a web page. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.command.reply.review;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
