package sumi.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import sumi.engine.Engine;
import sumi.engine.EngineOptions;
import sumi.protocol.Protocol;
import sumi.protocol.Server;
import sumi.protocol.Session;
import sumi.protocol.Wire;
import sumi.repl.Repl;

/** A command that keeps a game and takes commands on stdin. */
abstract class FrontEnd implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Mixin
    private EngineFlags flags;

    @Option(names = "--ponder", description = "Think on the opponent's time.")
    private @Nullable Boolean ponder;

    @Command(name = "gtp", description = "Speak GTP, for Quarry, GoGui and tournament scripts.")
    static final class Gtp extends FrontEnd {
        @Override
        public Integer call() throws InterruptedException {
            return serve(Protocol.GTP);
        }
    }

    @Command(name = "nboard", description = "Speak NBoard's protocol.")
    static final class NBoard extends FrontEnd {
        @Override
        public Integer call() throws InterruptedException {
            return serve(Protocol.NBOARD);
        }
    }

    @Command(name = "cassio", description = "Speak Cassio's engine protocol.")
    static final class Cassio extends FrontEnd {
        @Override
        public Integer call() throws InterruptedException {
            return serve(Protocol.CASSIO);
        }
    }

    @Command(name = "console", description = "Take the REPL's commands as plain text, for scripts.")
    static final class Console extends FrontEnd {
        @Override
        public Integer call() throws InterruptedException {
            return serve(Protocol.CONSOLE);
        }
    }

    final EngineFlags flags() {
        return flags;
    }

    /** Speaks {@code protocol} or, if null, the one that the first line shows. */
    final int serve(@Nullable Protocol protocol) throws InterruptedException {
        Streams streams = Streams.of(command);
        try (Wire wire = wire(streams.out());
                Session session = session()) {
            Server server = new Server(session, streams.in(), wire, streams.awaitHangUp());
            if (protocol == null) {
                server.serve();
            } else {
                server.serve(protocol);
            }
        }
        return ExitStatus.SUCCESS;
    }

    final int runRepl() throws IOException {
        try (Wire log = wire(new PrintWriter(Writer.nullWriter()));
                Session session = session()) {
            Repl.run(session, log);
        }
        return ExitStatus.SUCCESS;
    }

    private Wire wire(PrintWriter out) {
        return flags.log().map(file -> Wire.to(out, file)).orElseGet(() -> Wire.to(out));
    }

    private Session session() {
        EngineOptions options = flags.options();
        return new Session(
                build(options),
                options,
                flags.pace(),
                flags.given(ponder, "--ponder").orElse(false));
    }

    /** The first replies do not wait for the engine, unless it may refuse its options: that must end the run. */
    private static CompletableFuture<Engine> build(EngineOptions options) {
        long memoryMegabytes = Runtime.getRuntime().maxMemory() >> 20;
        Executor background =
                task -> Thread.ofPlatform().daemon().name("engine").start(task);
        CompletableFuture<Engine> cold = options.weights() != null || options.hashMegabytes() > memoryMegabytes / 4
                ? CompletableFuture.completedFuture(new Engine(options))
                : CompletableFuture.supplyAsync(() -> new Engine(options), background);
        return cold.thenApplyAsync(FrontEnd::warm, background);
    }

    private static Engine warm(Engine engine) {
        engine.warmUp();
        return engine;
    }
}
