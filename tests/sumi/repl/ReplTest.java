package sumi.repl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import org.jline.terminal.Size;
import org.jline.terminal.impl.LineDisciplineTerminal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import sumi.game.Games;
import sumi.io.LogFile;
import sumi.protocol.Sessions;
import sumi.session.SearchSettings;
import sumi.session.Session;

@Timeout(60)
class ReplTest {
    private static final String CTRL_C = "\003";
    private static final String CTRL_D = "\004";
    private static final String QUESTION = "\\[y/N] \\z";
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
    void drillsTheMistakesOfAFolderAndOfItsOwnGame() throws Exception {
        Path games = Files.createDirectory(folder.resolve("games"));
        Files.writeString(games.resolve("lost.txt"), Sessions.WIPEOUT);
        try (User user = new User("xterm-256color", 200)) {
            user.enter(Sessions.WIPEOUT);
            for (String source : List.of(games.toString(), "")) {
                String options = " --side white --skip 7 --level 2 --results " + folder.resolve("r" + source.length());
                assertThat(user.type("dri\tmis\t" + source + options + "\n", "move> "))
                        .contains("move 8");
                assertThat(user.type("e3\n", "move> ")).contains("Wrong: e3");
                assertThat(user.enter("quit")).contains("0 of 1 right");
            }
            assertThat(user.session.game().transcript()).isEqualTo(Sessions.WIPEOUT);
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

    @Test
    void asksBeforeItWritesOverOtherGames() throws Exception {
        Path file = Files.writeString(folder.resolve("two.txt"), "d3c3\nf5d6\n");
        try (User user = new User("xterm-256color", 200)) {
            user.enter("e6");
            assertThat(user.type("save " + file + "\n", QUESTION)).contains("its 2 games");
            user.enter("");
            assertThat(file).hasContent("d3c3\nf5d6");
            user.type("save " + file + "\n", QUESTION);
            user.enter("y");
            assertThat(file).hasContent("e6");
        }
    }

    @Test
    void asksBeforeItDropsCommentsThatAreNotSaved() throws Exception {
        Path other = Files.writeString(folder.resolve("other.txt"), "d3c3");
        try (User user = new User("xterm-256color", 200)) {
            user.enter("f5");
            user.enter("comment mine");
            user.enter("save " + folder.resolve("without.txt"));
            for (String keys : List.of("new\n", "load " + other + "\n", "d3c3c4e3\n", "quit\n", CTRL_D)) {
                assertThat(user.type(keys, QUESTION)).contains("not saved");
                user.enter("n");
                assertThat(user.session.cursor().comment()).isEqualTo("mine");
            }
            user.enter("save " + folder.resolve("with.sgf"));
            user.enter("new");
            user.enter("comment another");
            user.type("new\n", QUESTION);
            user.enter("y");
            assertThat(user.session.cursor().comment()).isEmpty();
        }
    }

    @Test
    void keepsALongLineWithABadMoveAndRepairsIt() throws Exception {
        try (User user = new User("xterm-256color", 200)) {
            user.enter("mode white");
            user.enter("tag black Ann Lee");
            assertThat(user.enter(Games.drawWith(22, 1, "a1") + " 32-32"))
                    .contains("Move 22: illegal move a1", "the 38 after it", "'repair'", "Waiting moves: a1 e3")
                    .doesNotContain("Sumi plays");
            assertThat(user.type("repair\n", "for none: \\z")).contains("Ann Lee, 32-32", "move 22 was g5, not a1");
            assertThat(user.enter("1")).contains("a draw");
            assertThat(user.session.game().transcript()).isEqualTo(Games.DRAW);
            assertThat(user.session.game().info().black()).isEqualTo("Ann Lee");
            assertThat(user.session.cursor().tree().isAnnotated()).isFalse();
        }
    }

    @Test
    void theRightMoveTakesTheWaitingOnesAlong() throws Exception {
        try (User user = new User("xterm-256color", 200)) {
            for (String sheet : List.of(Games.drawWith(22, 1, " ?? "), Games.drawWith(22, 1, "h9"))) {
                assertThat(user.enter(sheet)).contains("Move 22", "is illegible");
                assertThat(user.enter("a1")).contains("illegal move a1", "'repair'");
                user.enter("g5");
                assertThat(user.session.game().transcript()).isEqualTo(Games.DRAW);
            }
            assertThat(user.enter("f5d6a1")).contains("illegal move f5");
            assertThat(user.session.game().transcript()).isEqualTo(Games.DRAW);
        }
    }

    @Test
    void countsDownInThePromptAndEndsTheGameOnTime() throws Exception {
        AtomicLong now = new AtomicLong();
        Session session = new Session(Sessions.loader(), SearchSettings.DEFAULT.withLevel(2), false, now::get);
        try (User user = new User("xterm-256color", 80, session)) {
            assertThat(user.enter("clock 5+3")).containsPattern("Black +2 +5:00");
            user.type("f5\n", "white \\d:\\d\\d> ");
            now.addAndGet(Duration.ofSeconds(63).toNanos());
            assertThat(user.type("d6\n", "black \\d:\\d\\d> ")).containsPattern("White +3 +4:00");
            now.addAndGet(Duration.ofMinutes(6).toNanos());
            assertThat(user.enter("c3")).contains("Black has lost on time");
            assertThat(session.game().transcript()).isEqualTo("f5d6");
            assertThat(session.game().result()).map(String::valueOf).contains("W+T");
            user.enter("c3");
            assertThat(session.game().transcript()).isEqualTo("f5d6c3");
            assertThat(user.enter("new")).containsPattern("White +2 +5:00");
            assertThat(user.enter("clock off")).doesNotContain("5:00");
            assertThat(user.enter("clock soon")).contains("is not a clock");
        }
    }

    /** Types at a REPL through a JLine terminal, and leaves with Ctrl-D. */
    private final class User implements AutoCloseable {
        final Session session;
        final ByteArrayOutputStream output = new ByteArrayOutputStream();
        private final LineDisciplineTerminal terminal;
        private final Thread thread;

        User(String type, int columns) throws IOException, InterruptedException {
            this(type, columns, Sessions.atLevel(2));
        }

        User(String type, int columns, Session session) throws IOException, InterruptedException {
            this.session = session;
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
