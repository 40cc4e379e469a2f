package sumi.io;

import java.io.IOException;
import java.io.UncheckedIOException;

/** Nobody reads our output any more, or its disk is full. Unlike other faults, this ends a front end. */
public final class OutputClosedException extends UncheckedIOException {
    private static final long serialVersionUID = 1L;

    public OutputClosedException(IOException cause) {
        super("cannot write to stdout: " + cause.getMessage(), cause);
    }
}
