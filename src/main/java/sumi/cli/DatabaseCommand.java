package sumi.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import sumi.cli.options.EngineFlags;
import sumi.command.DatabaseCommands;
import sumi.command.DatabaseOptions;
import sumi.engine.Engine;
import sumi.search.StopSignal;

@Command(
        name = "db",
        description = DatabaseCommands.DESCRIPTION,
        subcommands = {
            DatabaseCommands.AddGames.class,
            DatabaseCommands.CountMoves.class,
            DatabaseCommands.ListGames.class,
            DatabaseCommand.PlayerCommand.class
        })
final class DatabaseCommand {
    @Command(name = "player", description = DatabaseCommands.REPORT_DESCRIPTION)
    static final class PlayerCommand implements Callable<Integer> {
        @Mixin
        private DatabaseOptions.Report report;

        @Mixin
        private OutputFlags output;

        @Mixin
        private EngineFlags flags;

        @Override
        public Integer call() {
            try (Engine engine = new Engine(flags.options())) {
                return output.run(
                        out -> out.show(report.run(engine, flags.settings().limits(), new StopSignal(), out)));
            }
        }
    }
}
