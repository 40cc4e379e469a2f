package sumi.protocol;

import java.io.InputStream;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * What a tool may use.
 *
 * @param stopped turns true when the user stops the command
 * @param stdin for a file named {@code -}; it refuses while stdin carries a protocol
 */
public record ToolContext(int threads, long seed, BooleanSupplier stopped, Supplier<InputStream> stdin) {}
