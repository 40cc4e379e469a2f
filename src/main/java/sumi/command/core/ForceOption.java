package sumi.command.core;

import picocli.CommandLine.Option;
import sumi.io.Overwrite;
import sumi.render.Reporter;

/** The option of every command that writes a file. */
public final class ForceOption {
    @Option(names = "--force", description = "Write the file even if that loses what it holds.")
    private boolean force;

    /** Refuses a loss, unless the option was given or a person who is there agrees. */
    public Overwrite overwrite(Reporter reporter) {
        if (force) {
            return Overwrite.FORCE;
        }
        return loss -> {
            if (!reporter.confirms(loss + ". Write it anyway?")) {
                Overwrite.REFUSE.confirm(loss);
            }
        };
    }
}
