package sumi.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.StringWriter;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import sumi.engine.Engine;
import sumi.engine.EngineLoader;
import sumi.engine.EngineOptions;
import sumi.protocol.server.Protocol;
import sumi.protocol.server.Server;
import sumi.session.SearchSettings;
import sumi.session.Session;

@Timeout(60)
class ServerTest {
    @Test
    void givesUpWhenTheFrontEndIsGone() throws Exception {
        assertThat(serve("perft 40\nperft 41\nperft 42\n", () -> true)).isIn("", "? stopped\n\n");
    }

    @Test
    void stopsAnExtraCommand() throws Exception {
        assertThat(serve("1 perft 40\n2 stop\n3 name\n", () -> false)).isEqualTo("?1 stopped\n\n=2 \n\n=3 Sumi\n\n");
    }

    @Test
    void answersWithoutWaitingForTheEngineToBeBuilt() throws Exception {
        EngineLoader never = new EngineLoader(EngineOptions.singleThreaded(1), new CompletableFuture<>());
        Session unbuilt = new Session(never, SearchSettings.DEFAULT, false);
        assertThat(Sessions.pipe(unbuilt, "protocol_version", "play b f5")).isEqualTo("= 2\n\n= \n\n");
    }

    @Test
    void pongAndSetUpRepliesWaitUntilTheEngineIsReady() throws Exception {
        for (String line : List.of("ping 1", "boardsize 8", "clear_board", "time_settings 1 0 0", "time_left b 1 0")) {
            AtomicBoolean awaited = new AtomicBoolean();
            CompletableFuture<Engine> engine = new CompletableFuture<>() {
                @Override
                public Engine join() {
                    awaited.set(true);
                    return Sessions.loader().await();
                }
            };
            EngineLoader loader = new EngineLoader(EngineOptions.singleThreaded(1), engine);
            assertThat(Sessions.pipe(new Session(loader, SearchSettings.DEFAULT, false), line))
                    .isIn("pong 1\n", "= \n\n");
            assertThat(awaited).as(line).isTrue();
        }
    }

    @Test
    void pondersOnlyAfterItsOwnMoveAndOnlyWhileWaiting() throws InterruptedException {
        Session session = Sessions.session(1, true);
        assertThat(session.whilePondering(ServerTest::isPondering)).isFalse();
        assertThat(Sessions.pipe(session, "genmove b")).matches("= [c-f][3-6]\n\n");
        assertThat(session.whilePondering(ServerTest::isPondering)).isTrue();
        assertThat(Sessions.pipe(session, "genmove w")).matches("= [c-f][3-6]\n\n");
    }

    private static boolean isPondering() {
        return Thread.getAllStackTraces().keySet().stream()
                .anyMatch(thread -> thread.getName().equals("ponder"));
    }

    private static String serve(String input, BooleanSupplier hangsUp) throws InterruptedException {
        StringWriter out = new StringWriter();

        new Server(
                        Sessions.atLevel(1),
                        new ByteArrayInputStream(input.getBytes(UTF_8)),
                        Sessions.writerTo(out),
                        hangsUp)
                .serve(Protocol.GTP);
        return out.toString();
    }
}
