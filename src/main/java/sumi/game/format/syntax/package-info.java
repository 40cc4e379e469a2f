/** What the formats share: moves and numbers as files spell them, and replaying them into a game or a tree. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.game.format.syntax;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
