/** The options that several commands share. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.command.options;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
