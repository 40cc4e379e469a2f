package sumi.cli;

import java.io.IOException;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sumi.command.core.Syntax;
import sumi.command.options.EngineFlags;
import sumi.engine.EngineLoader;
import sumi.engine.EngineOptions;
import sumi.io.LogFile;
import sumi.practice.OpeningSource;
import sumi.protocol.LineWriter;
import sumi.protocol.server.Protocol;
import sumi.session.SearchSettings;
import sumi.session.Session;

/** A command that keeps a game and takes commands on stdin. Unless it says otherwise, its name is its protocol. */
abstract class FrontEnd implements Launcher {
    @Mixin
    EngineFlags flags;

    @Option(names = "--ponder", description = "Think on the opponent's time.")
    boolean ponders;

    @Command(name = "gtp", description = "Speak GTP, for Quarry, GoGui and tournament scripts.")
    static final class GtpCommand extends FrontEnd {}

    @Command(name = "nboard", description = "Speak NBoard's protocol.")
    static final class NBoardCommand extends FrontEnd {}

    @Command(name = "cassio", description = "Speak Cassio's engine protocol.")
    static final class CassioCommand extends FrontEnd {}

    @Command(name = "console", description = "Take the REPL's commands as plain text, for scripts.")
    static final class ConsoleCommand extends FrontEnd {
        @Mixin
        private OpeningFlag opening;

        @Override
        OpeningSource openings() {
            return opening.source();
        }
    }

    @Override
    public int launch(Streams streams) throws IOException, InterruptedException {
        try (LogFile log = flags.openLog();
                Session session = session()) {
            serve(session, streams, log);
        }
        return ExitStatus.SUCCESS;
    }

    void serve(Session session, Streams streams, LogFile log) throws IOException, InterruptedException {
        streams.server(session, new LineWriter(streams.out(), log))
                .serve(Protocol.valueOf(Syntax.nameOf(getClass()).toUpperCase(Locale.ROOT)));
    }

    /** Where new games start. A protocol's own front end decides that for itself. */
    OpeningSource openings() {
        return OpeningSource.NONE;
    }

    private Session session() {
        EngineOptions options = flags.options();
        SearchSettings settings = flags.settings();
        OpeningSource openings = openings();
        Session session = new Session(EngineLoader.start(options), settings, ponders);
        session.setOpenings(openings::draw);
        session.beginNext();
        return session;
    }
}
