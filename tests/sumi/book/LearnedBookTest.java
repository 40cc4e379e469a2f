package sumi.book;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import sumi.board.Position;
import sumi.book.build.GrowthPlan;
import sumi.book.entry.BookEntry;
import sumi.cli.Main;

class LearnedBookTest {
    private static final List<String> GAMES =
            List.of("f5d6c3d3c4f4f6", "f5f6e6f4e3c5c4", "f5f4e3f6d3", "f5d6c5f4e3c6", "f5d6c4g5", "f5f6e6f4g5e7");

    private final Book base = Books.grown(30);

    @TempDir
    Path directory;

    @Test
    void keepsOnlyWhatChangedAndGivesTheWholeBookBack() {
        LearnedBook learned = new LearnedBook(directory.resolve("new/folder/learned.book"));
        Book known = learned.learn(base, Books.game(GAMES.getFirst()), Books.searcher());
        assertThat(Books.entries(known)).isEqualTo(Books.entries(Books.withGames(base, GAMES.getFirst())));
        assertThat(Books.entries(learned.over(base))).isEqualTo(Books.entries(known));
        assertThat(Book.open(learned.file()).size()).isLessThan(base.size());
    }

    @Test
    void gamesThatWereLearnedOverAnOlderBookDoNotHideANewerOne() {
        LearnedBook learned = new LearnedBook(directory.resolve("learned.book"));
        learned.learn(
                Books.withGames(Book.empty(), List.of(Books.game("f5")), 4), Books.game("f5f4"), Books.searcher());
        Book newer = Books.grown(Book.empty(), new GrowthPlan(100, 3), Books.LEVEL);
        Book all = learned.over(newer);
        assertThat(BookReport.of(all).isSound()).isTrue();
        assertThat(all.choose(Books.game("f5").getLast(), 0, new SplittableRandom(1)))
                .isPresent();
        assertThat(all.moves(Position.START)).allMatch(move -> move.games() == 2);
    }

    @Test
    void threadsThatLearnAtOnceLoseNoGame() throws InterruptedException {
        LearnedBook learned = new LearnedBook(directory.resolve("learned.book"));
        List<Thread> learners = GAMES.stream()
                .map(game -> Thread.ofPlatform().start(() -> learned.learn(base, Books.game(game), Books.searcher())))
                .toList();
        for (Thread learner : learners) {
            learner.join();
        }
        assertLearned(learned, 1);
    }

    @Test
    @Timeout(120)
    void enginesThatLearnAtOnceLoseNoGame() throws IOException, InterruptedException {
        Path file = directory.resolve("base.book");
        Books.write(base, file);
        byte[] before = Files.readAllBytes(file);
        List<Process> engines = List.of(startEngine(file), startEngine(file));
        try {
            for (Process engine : engines) {
                send(engine, "ping 1\n");
                assertThat(engine.inputReader().readLine()).isEqualTo("pong 1");
            }
            for (Process engine : engines) {
                for (String game : GAMES) {
                    send(engine, "set game " + game + "\nlearn\n");
                }
                engine.outputWriter().close();
            }
            for (Process engine : engines) {
                assertThat(engine.inputReader().lines().toList())
                        .hasSameSizeAs(GAMES)
                        .containsOnly("learned");
            }
        } finally {
            engines.forEach(Process::destroy);
        }
        assertLearned(new LearnedBook(directory.resolve("sumi/learned.book")), engines.size());
        assertThat(file).hasBinaryContent(before);
    }

    @Test
    void leavesADamagedFileAsItIs() throws IOException {
        LearnedBook learned = new LearnedBook(Files.writeString(directory.resolve("learned.book"), "my notes"));
        assertThatThrownBy(() -> learned.learn(base, Books.game("f5"), Books.searcher()))
                .hasMessageContainingAll("learned.book: not a Sumi book", "move it away");
        assertThat(learned.file()).hasContent("my notes");
    }

    private void assertLearned(LearnedBook learned, int times) {
        Book book = learned.over(base);
        assertThat(BookReport.of(book).isSound()).isTrue();
        for (String game : GAMES) {
            assertThat(book.entries().find(Books.game(game).getLast()).map(BookEntry::games))
                    .contains(times);
        }
    }

    private Process startEngine(Path book) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--add-modules=jdk.incubator.vector",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of("nboard", "-t", "1", "--hash", "1", "--kernel", "scalar", "--book", book.toString()));
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().put("XDG_DATA_HOME", directory.toString());
        return builder.start();
    }

    private static void send(Process engine, String lines) throws IOException {
        engine.outputWriter().write(lines);
        engine.outputWriter().flush();
    }
}
