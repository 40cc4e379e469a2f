package sumi.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import sumi.cli.options.EngineFlags;
import sumi.cli.options.OpeningFlag;
import sumi.engine.EngineLoader;
import sumi.engine.EngineOptions;
import sumi.io.LogFile;
import sumi.practice.OpeningSource;
import sumi.protocol.LineWriter;
import sumi.protocol.Protocol;
import sumi.protocol.Server;
import sumi.repl.Repl;
import sumi.session.SearchSettings;
import sumi.session.Session;

/** A command that keeps a game and takes commands on stdin. */
abstract class FrontEnd implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Mixin
    private EngineFlags flags;

    @Option(names = "--ponder", description = "Think on the opponent's time.")
    private boolean ponder;

    @Command(name = "gtp", description = "Speak GTP, for Quarry, GoGui and tournament scripts.")
    static final class GtpCommand extends FrontEnd {
        @Override
        public Integer call() throws InterruptedException {
            return serve(Protocol.GTP);
        }
    }

    @Command(name = "nboard", description = "Speak NBoard's protocol.")
    static final class NBoardCommand extends FrontEnd {
        @Override
        public Integer call() throws InterruptedException {
            return serve(Protocol.NBOARD);
        }
    }

    @Command(name = "cassio", description = "Speak Cassio's engine protocol.")
    static final class CassioCommand extends FrontEnd {
        @Override
        public Integer call() throws InterruptedException {
            return serve(Protocol.CASSIO);
        }
    }

    @Command(name = "console", description = "Take the REPL's commands as plain text, for scripts.")
    static final class ConsoleCommand extends FrontEnd {
        @Mixin
        private OpeningFlag opening;

        @Override
        OpeningSource openings() {
            return opening.source();
        }

        @Override
        public Integer call() throws InterruptedException {
            return serve(Protocol.CONSOLE);
        }
    }

    final EngineFlags flags() {
        return flags;
    }

    final boolean ponders() {
        return ponder;
    }

    /** Where new games start. A protocol's own front end decides that for itself. */
    OpeningSource openings() {
        return OpeningSource.NONE;
    }

    Streams streams() {
        return Streams.of(command);
    }

    /** Speaks {@code protocol} or, if null, the one that the first line shows. */
    final int serve(@Nullable Protocol protocol) throws InterruptedException {
        Streams streams = Streams.of(command);
        try (LogFile log = flags.openLog();
                Session session = session()) {
            Server server =
                    new Server(session, streams.in(), new LineWriter(streams.out(), log), streams.awaitHangUp());
            if (protocol == null) {
                server.serve();
            } else {
                server.serve(protocol);
            }
        }
        return ExitStatus.SUCCESS;
    }

    final int runRepl() throws IOException {
        try (LogFile log = flags.openLog();
                Session session = session()) {
            Repl.run(session, log);
        }
        return ExitStatus.SUCCESS;
    }

    private Session session() {
        EngineOptions options = flags.options();
        SearchSettings settings = flags.settings();
        OpeningSource openings = openings();
        Session session = new Session(EngineLoader.start(options), settings, ponder);
        session.setOpenings(openings::draw);
        session.beginNext();
        return session;
    }
}
