package sumi.command.core;

import java.io.InputStream;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import sumi.render.Reporter;

/**
 * What a {@link StandaloneCommand} may use.
 *
 * @param stopped turns true when the user stops the command
 * @param stdin for a file named {@code -}; it refuses while stdin carries a protocol
 * @param reporter takes progress, and the results of a command that has several
 */
public record CommandContext(
        int threads, long seed, BooleanSupplier stopped, Supplier<InputStream> stdin, Reporter reporter) {}
