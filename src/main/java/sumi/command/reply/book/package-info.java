/** The results of the book's commands. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.command.reply.book;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
