package sumi.cli;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sumi.command.options.EngineFlags;
import sumi.gui.Gui;
import sumi.gui.GuiOptions;
import sumi.io.LogFile;

/** {@code sumi gui}. */
@Command(name = "gui", description = "Play and review games in a window.")
final class GuiCommand implements Launcher {

    @Parameters(paramLabel = "FILE", arity = "0..1", description = "Games to open.")
    private @Nullable Path file;

    @Option(names = "--engine", paramLabel = "COMMAND", description = "Host this NBoard engine instead of Sumi.")
    private @Nullable String guest;

    @Option(names = "--db", paramLabel = "FILE", description = "The game database (default: your own).")
    private @Nullable Path database;

    @Mixin
    private OpeningFlag opening;

    @Mixin
    private EngineFlags flags;

    @Override
    public int launch(Streams streams) throws InterruptedException {
        try (LogFile log = flags.openLog()) {
            Gui.run(new GuiOptions(
                    flags.options(),
                    flags.settings(),
                    opening.source(),
                    Optional.ofNullable(guest),
                    Optional.ofNullable(file),
                    Optional.ofNullable(database),
                    log));
        }
        return ExitStatus.SUCCESS;
    }
}
