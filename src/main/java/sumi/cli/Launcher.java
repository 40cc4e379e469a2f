package sumi.cli;

import java.io.IOException;

/** A subcommand that takes over the process: a front end, or the window. */
interface Launcher {
    /** Returns the {@link ExitStatus}. */
    int launch(Streams streams) throws IOException, InterruptedException;
}
