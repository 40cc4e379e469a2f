package sumi.command;

import java.io.InputStream;
import java.util.function.Supplier;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;
import sumi.command.SessionCommand.Sequel;
import sumi.command.core.CommandContext;
import sumi.command.core.Help;
import sumi.command.core.StandaloneCommand;
import sumi.command.core.Syntax;
import sumi.engine.EngineOptions;
import sumi.io.BadInputException;
import sumi.render.Reply;
import sumi.render.Reporter;
import sumi.session.Session;

/** A command of the table with its arguments, ready to run. */
public record Invocation(ParseResult parsed) {
    public Reply run(Session session, Request request, Reporter reporter) {
        CommandSpec spec = parsed.commandSpec();
        if (parsed.isUsageHelpRequested()) {
            return Help.on(spec);
        }
        return switch (spec.userObject()) {
            case SessionCommand command -> command.run(session, request, reporter);
            case StandaloneCommand command -> command.run(context(session.engineOptions(), request, reporter));
            default -> throw Syntax.missingSubcommand(spec);
        };
    }

    boolean wantsJson() {
        return parsed.hasMatchedOption("--json");
    }

    Sequel sequel() {
        return !parsed.isUsageHelpRequested() && parsed.commandSpec().userObject() instanceof SessionCommand command
                ? command.sequel()
                : Sequel.AWAIT_INPUT;
    }

    private static CommandContext context(EngineOptions options, Request request, Reporter reporter) {
        Supplier<InputStream> noStdin = () -> {
            throw new BadInputException("cannot read '-' here: stdin carries the commands");
        };
        return new CommandContext(options.threads(), options.seed(), request.stop()::isStopped, noStdin, reporter);
    }
}
