package sumi.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import sumi.engine.Engine;
import sumi.engine.EngineLoader;
import sumi.io.Input;
import sumi.io.LogFile;
import sumi.protocol.LineWriter;
import sumi.protocol.edax.EdaxConsole;
import sumi.protocol.edax.EdaxSettings;
import sumi.protocol.edax.EdaxSolver;
import sumi.protocol.edax.ProtocolSwitch;
import sumi.protocol.server.Protocol;
import sumi.protocol.server.Server;
import sumi.search.StopSignal;
import sumi.session.Session;

/** {@code sumi edax}. */
@Command(
        name = EdaxCommand.NAME,
        preprocessor = EdaxFlags.class,
        description = "Take Edax's flags and speak its console, for scripts that were written for Edax.",
        footer = {
            "",
            "Here, the flags that Edax has too are Edax's, with one dash or two:",
            "  -l -level N, -n -n-tasks N, -h -hash-table-size BITS, -t -game-time TIME,",
            "  -move-time TIME, -book-usage on|off, -book-file FILE, -book-randomness N,",
            "  -eval-file FILE, -ponder on|off, -mode N, -verbose N, -q, -vv, -noise N,",
            "  -width N, -alpha N, -beta N, -o FILE, -v, -solve FILE,",
            "  -edax, -gtp, -nboard, -cassio"
        })
final class EdaxCommand extends FrontEnd {
    static final String NAME = "edax";

    private static final Path DEFAULTS = Path.of("edax.ini");

    /** Edax's flags in their order, each with its value. */
    final List<Map.Entry<String, String>> edaxFlags = new ArrayList<>();

    private @Nullable Protocol protocol;
    private @Nullable String problems;

    @Override
    public int launch(Streams streams) throws InterruptedException {
        EdaxSettings settings = new EdaxSettings(flags.options(), flags.settings(), ponders, streams::complain);
        settings.read(DEFAULTS);
        edaxFlags.forEach(flag -> take(flag.getKey(), flag.getValue(), settings, streams));
        try (LogFile log = flags.openLog()) {
            LineWriter writer = new LineWriter(streams.out(), log);
            return problems == null ? converse(settings, streams, writer) : solve(problems, settings, streams, writer);
        }
    }

    private void take(String name, String value, EdaxSettings settings, Streams streams) {
        switch (name) {
            case "v", "version" -> streams.err().println(EdaxConsole.VERSION);
            case "solve" -> problems = value;
            case "edax" -> protocol = null;
            case "gtp", "nboard", "cassio" -> protocol = Protocol.valueOf(name.toUpperCase(Locale.ROOT));
            default -> settings.set(name, value);
        }
    }

    private int converse(EdaxSettings settings, Streams streams, LineWriter writer) throws InterruptedException {
        try (Session session =
                new Session(EngineLoader.start(settings.engine()), settings.search(), settings.ponders())) {
            Server server = streams.server(session, writer);
            if (protocol == null) {
                EdaxConsole console = new EdaxConsole(session, settings, writer, streams::complain);
                server.serve(new ProtocolSwitch(console, session, writer));
            } else {
                server.serve(protocol);
            }
        }
        return ExitStatus.SUCCESS;
    }

    private int solve(String file, EdaxSettings settings, Streams streams, LineWriter writer) {
        Input input = Input.open(file, streams.in()).warning(streams::complain);
        AtomicBoolean anyBadLine = new AtomicBoolean();
        try (Engine engine = new Engine(settings.engine())) {
            boolean agrees = new EdaxSolver(engine, settings, writer).solve(input, new StopSignal(), fault -> {
                anyBadLine.set(true);
                streams.complain(fault);
            });
            return anyBadLine.get() ? ExitStatus.BAD_INPUT : agrees ? ExitStatus.SUCCESS : ExitStatus.CHECK_FAILED;
        }
    }
}
