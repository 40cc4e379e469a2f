/** What matches, training and tuning have in common. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.lab;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
