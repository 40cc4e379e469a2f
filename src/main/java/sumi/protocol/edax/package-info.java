/** The console of Edax, for the scripts that were written for it. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.protocol.edax;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
