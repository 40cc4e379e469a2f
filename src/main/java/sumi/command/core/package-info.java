/** What all commands share: how their arguments are read, and their help. It knows no game. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.command.core;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
