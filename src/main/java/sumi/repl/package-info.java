/** The interactive front end, on JLine. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.repl;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
