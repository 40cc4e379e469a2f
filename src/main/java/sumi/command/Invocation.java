package sumi.command;

import java.io.InputStream;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;
import sumi.command.SessionCommand.Sequel;
import sumi.command.core.CommandContext;
import sumi.command.core.Help;
import sumi.command.core.StandaloneCommand;
import sumi.command.core.Syntax;
import sumi.command.core.TableCommand;
import sumi.command.options.MachineFlags;
import sumi.command.tool.Tool;
import sumi.command.tool.ToolContext;
import sumi.io.BadInputException;
import sumi.render.Reply;
import sumi.render.Reporter;
import sumi.search.StopSignal;
import sumi.session.Session;

/** A command with its arguments, ready to run. */
public record Invocation(ParseResult parsed) {
    /** Runs it in a session. */
    public Reply run(Session session, Request request, Reporter reporter) {
        if (parsed.isUsageHelpRequested()) {
            return Help.on(parsed.commandSpec());
        }
        if (command() instanceof SessionCommand command) {
            return command.run(session, request, reporter);
        }
        if (command() instanceof TableCommand command && command.needsTerminal() && !reporter.isInteractive()) {
            throw new BadInputException("'" + name() + "' asks questions, so it needs the REPL or a shell");
        }
        machineFlags().ifPresent(flags -> flags.inherit(session.engineOptions()));
        Supplier<InputStream> noStdin = () -> {
            throw new BadInputException("cannot read '-' here: stdin carries the commands");
        };
        StopSignal stop = request.stop();
        return run(new ToolContext(Optional.of(session), stop, stop::isStopped, noStdin, reporter, wantsJson()));
    }

    /** Runs a command that needs no game. */
    public Reply run(ToolContext context) {
        return switch (command()) {
            case Tool tool -> tool.run(context);
            case StandaloneCommand command -> {
                MachineFlags flags = machineFlags().orElseThrow();
                yield command.run(new CommandContext(
                        flags.threads(), flags.seed(), context.stopped(), context.stdin(), context.reporter()));
            }
            case SessionCommand _ -> throw new BadInputException("'" + name() + "' needs a game: type it in the REPL");
            default -> throw Syntax.missingSubcommand(parsed.commandSpec());
        };
    }

    public Object command() {
        return parsed.commandSpec().userObject();
    }

    public Optional<MachineFlags> machineFlags() {
        return parsed.commandSpec().commandLine().getMixins().values().stream()
                .filter(MachineFlags.class::isInstance)
                .map(MachineFlags.class::cast)
                .findAny();
    }

    public boolean wantsJson() {
        OptionSpec json = parsed.commandSpec().findOption("--json");
        return json != null && Objects.equals(json.getValue(), true);
    }

    Sequel sequel() {
        return !parsed.isUsageHelpRequested() && command() instanceof SessionCommand command
                ? command.sequel()
                : Sequel.AWAIT_INPUT;
    }

    private String name() {
        return parsed.commandSpec().qualifiedName().replaceFirst("^sumi ", "");
    }
}
