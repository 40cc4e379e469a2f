/**
 * Sumi's public API: a {@link sumi.api.Board}, and a {@link sumi.api.Sumi} that searches or solves it. Every other
 * package is internal, and may change in any release.
 */
@API(status = API.Status.STABLE)
@NullMarked
package sumi.api;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
