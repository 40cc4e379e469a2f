package sumi.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sumi.gui.Gui;
import sumi.gui.GuiOptions;
import sumi.gui.HostedEngine;
import sumi.protocol.Version;

/** {@code sumi gui}. */
@Command(name = "gui", description = "Play and review games in a window.")
final class GuiCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "FILE", arity = "0..1", description = "Games to open.")
    private @Nullable Path file;

    @Option(names = "--engine", paramLabel = "COMMAND", description = "Host this NBoard engine instead of Sumi.")
    private @Nullable String guest;

    @Mixin
    private EngineFlags flags;

    @Override
    public Integer call() throws InterruptedException {
        // A bad option is better refused here than by the engine behind the window.
        var _ = flags.options();
        Gui.run(new GuiOptions(
                HostedEngine.of(Version.NAME, SelfCommand.line(engineArguments())),
                Optional.ofNullable(guest).map(HostedEngine::parse),
                flags.pace(),
                Optional.ofNullable(file)));
        return ExitStatus.SUCCESS;
    }

    /** The engine options as the user gave them, before this command's name and after it. */
    List<String> engineArguments() {
        List<String> arguments = new ArrayList<>(List.of("nboard"));
        for (CommandSpec level : List.of(command.root(), command)) {
            for (OptionSpec option : level.commandLine().getParseResult().matchedOptionsSet()) {
                if (command.root().findOption(option.longestName()) != null
                        && command.findOption(option.longestName()) != null) {
                    arguments.add(option.longestName());
                    if (option.arity().max() > 0) {
                        arguments.add(option.originalStringValues().getLast());
                    }
                }
            }
        }
        return arguments;
    }
}
