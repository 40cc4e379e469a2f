/** How results are shown: tables, numbers, styles, JSON and progress. It knows no game. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.render;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
