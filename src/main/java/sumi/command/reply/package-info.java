/** The results of the Othello commands, each drawn for a person and written as JSON. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.command.reply;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
