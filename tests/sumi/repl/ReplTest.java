package sumi.repl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jline.terminal.Size;
import org.jline.terminal.impl.LineDisciplineTerminal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import sumi.io.LogFile;
import sumi.protocol.Sessions;
import sumi.session.Session;

@Timeout(60)
class ReplTest {
    private static final String CTRL_C = "\003";
    private static final String CTRL_D = "\004";
    private static final String CTRL_P = "\020";

    @TempDir
    Path folder;

    @Test
    void playsAgainstTheEngineAndTakesItBack() throws Exception {
        try (User user = new User("xterm-256color", 80)) {
            user.enter("mode white");
            assertThat(user.enter("f5")).contains("Sumi plays", "Move 2 was", "Black to move.");
            assertThat(user.enter("hint 2")).containsPattern("move +score +depth");
            user.enter("undo");
            assertThat(user.session.game().moves()).isEmpty();
            assertThat(user.enter("hnit")).contains("did you mean 'hint'?");
        }
    }

    @Test
    void stopsAtCtrlCAndKeepsTheGame() throws Exception {
        try (User user = new User("xterm-256color", 80)) {
            user.enter("level 60");
            user.enter("f5d6");
            user.type("go\n", "Ctrl-C stops");
            assertThat(user.type(CTRL_C, "black> ")).contains("Stopped at c");
            assertThat(user.session.game().transcript()).isEqualTo("f5d6");
        }
    }

    @Test
    void completesCommandsOptionsMovesAndFiles() throws Exception {
        Files.writeString(folder.resolve("a game.txt"), "d3c3");
        try (User user = new User("xterm-256color", 80)) {
            user.enter("loa\t" + folder + "/a\t");
            user.enter("play b\t");
            assertThat(user.session.game().transcript()).isEqualTo("d3c3b3");
            assertThat(user.enter("perf\t1 --j\t")).contains("{\"leaves\":");
        }
    }

    @Test
    void takesAPastedGameAndPassesForTheUser() throws Exception {
        try (User user = new User("xterm-256color", 80)) {
            assertThat(user.enter("\033[200~[Event \"Club\"]\n\n1. d3 c3 2. b3 b2\n3. f5 a3 4. a1 c1\033[201~"))
                    .contains("Black has no move and passes.", "White to move.");
        }
    }

    @Test
    void remembersCommandsBetweenRuns() throws Exception {
        try (User user = new User("xterm-256color", 80)) {
            user.enter("e6");
        }
        try (User user = new User("xterm-256color", 80)) {
            user.enter(CTRL_P);
            assertThat(user.session.game().transcript()).isEqualTo("e6");
        }
    }

    @Test
    void fitsANarrowDumbTerminal() throws Exception {
        try (User user = new User("dumb", 30)) {
            String shown = user.enter("f5") + user.enter("hint");
            assertThat(shown).contains("(X)", "White to move.");
            assertThat(shown.lines()).allMatch(line -> line.length() <= 30);
            assertThat(user.output.toString(UTF_8)).doesNotContain("\033");
        }
    }

    /** Types at a REPL through a JLine terminal, and leaves with Ctrl-D. */
    private final class User implements AutoCloseable {
        final Session session = Sessions.atLevel(2);
        final ByteArrayOutputStream output = new ByteArrayOutputStream();
        private final LineDisciplineTerminal terminal;
        private final Thread thread;

        User(String type, int columns) throws IOException, InterruptedException {
            terminal = new LineDisciplineTerminal("test", type, output, UTF_8);
            terminal.setSize(Size.of(columns, 40));
            LogFile noLog = LogFile.open(Optional.empty());
            Repl repl = new Repl(terminal, session, noLog, Optional.of(folder.resolve("history")));
            thread = Thread.ofPlatform().daemon().start(repl::run);
            await(0, "black> ");
        }

        /** Returns what is shown up to the next prompt. */
        String enter(String line) throws IOException, InterruptedException {
            return type(line + "\n", "\n(black|white|sumi)> \\z");
        }

        String type(String keys, String until) throws IOException, InterruptedException {
            int from = shown().length();
            terminal.processInputBytes(keys.getBytes(UTF_8));
            return await(from, until);
        }

        @Override
        public void close() throws IOException {
            terminal.processInputBytes(CTRL_D.getBytes(UTF_8));
            assertThatCode(thread::join).doesNotThrowAnyException();
            terminal.close();
        }

        private String await(int from, String pattern) throws InterruptedException {
            while (!Pattern.compile(pattern).matcher(shown().substring(from)).find()) {
                Thread.sleep(5);
            }
            return shown().substring(from);
        }

        private String shown() {
            return output.toString(UTF_8).replaceAll("\033(\\[[0-9;?]*[a-zA-Z]|[=>])|\r", "");
        }
    }
}
