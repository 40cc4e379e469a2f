package sumi.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import sumi.engine.Engine;
import sumi.engine.EngineLoader;
import sumi.engine.EngineOptions;
import sumi.io.LogFile;
import sumi.protocol.server.Server;
import sumi.session.SearchSettings;
import sumi.session.Session;

/** Quick sessions for the tests, all on one small engine. */
public final class Sessions {
    /** After these moves Black must pass. */
    public static final String BLACK_MUST_PASS = "d3c3b3b2f5a3a1c1";

    /** A game that ends 13-0. */
    public static final String WIPEOUT = "d3c3b3d2e1d6d7e3f4";

    private static final Engine ENGINE = new Engine(EngineOptions.singleThreaded(1));

    private Sessions() {}

    public static EngineLoader loader() {
        return new EngineLoader(ENGINE.options(), CompletableFuture.completedFuture(ENGINE));
    }

    public static Session atLevel(int level) {
        return session(level, false);
    }

    static Session session(int level, boolean ponders) {
        return new Session(loader(), SearchSettings.DEFAULT.withLevel(level), ponders);
    }

    static LineWriter writerTo(StringWriter out) {
        return new LineWriter(new PrintWriter(out), LogFile.open(Optional.empty()));
    }

    /** Pipes the lines in, and returns all that the protocol they show answers. */
    static String pipe(String... lines) throws InterruptedException {
        return pipe(atLevel(2), lines);
    }

    static String pipe(Session session, String... lines) throws InterruptedException {
        StringWriter out = new StringWriter();
        byte[] input = String.join("\n", lines).getBytes(UTF_8);
        new Server(session, new ByteArrayInputStream(input), writerTo(out), () -> false).serve();
        return out.toString();
    }
}
