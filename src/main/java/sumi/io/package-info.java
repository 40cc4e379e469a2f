/** Reading and writing users' files, and the error that bad input raises. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.io;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
