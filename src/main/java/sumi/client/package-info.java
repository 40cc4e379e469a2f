/** Clients of GTP and NBoard engines that run as processes. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.client;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
