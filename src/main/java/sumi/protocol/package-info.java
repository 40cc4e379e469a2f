/** Lines to and from a front end. Each dialect has a package below this one. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.protocol;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
