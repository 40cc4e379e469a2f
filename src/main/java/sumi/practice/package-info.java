/** Where a practice game starts. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.practice;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
