package sumi.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Executable;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class ApiTest {
    private static final Board ENDING =
            Board.parse("--OOOOXOXXOXOOOOXXOOOOOOXXOOOOOOXXOOOOOO-XXXOOOX--XOXOOX-XXXXXOO X");

    @Test
    void theManualsExampleRuns() throws IOException, InterruptedException {
        String source = Files.readString(Path.of("tests/sumi/api/Example.java"));
        assertThat(Files.readString(Path.of("docs/api.md"))).contains(source.substring(source.indexOf("public class")));

        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        PrintStream stdout = System.out;
        System.setOut(new PrintStream(printed, true, UTF_8));
        try {
            Example.main(new String[0]);
        } finally {
            System.setOut(stdout);
        }
        assertThat(printed.toString(UTF_8)).matches("Black should play c[3-7]\\RPerfect play scores -40\\R");
    }

    @Test
    void aBoardKnowsTheRules() {
        assertThat(Board.start().legalMoves()).containsExactly("d3", "c4", "f5", "e6");
        Board stuck = after(Board.start(), "d3", "c3", "b3", "b2", "F5", "a3", "a1", "c1");
        assertThat(stuck.isBlackToMove()).isTrue();
        assertThat(stuck.legalMoves()).containsExactly("pass");
        assertThat(stuck.play("pass").isBlackToMove()).isFalse();
        assertThat(Board.parse(stuck.toString())).isEqualTo(stuck).hasSameHashCodeAs(stuck);
        assertThat(stuck).isNotEqualTo(stuck.play("pass"));
    }

    @Test
    void aProofPlaysOutToItsScore() throws InterruptedException {
        try (Sumi sumi = new Sumi(2, 1)) {
            Analysis proof = sumi.solve(ENDING);
            Board end = after(ENDING, proof.line().toArray(String[]::new));
            Analysis count = sumi.search(end, Duration.ofSeconds(Long.MAX_VALUE));
            assertThat(proof.isExact()).isTrue();
            assertThat(count.move()).isEmpty();
            assertThat(count.score()).isEqualTo(end.isBlackToMove() ? proof.score() : -proof.score());
        }
    }

    @Test
    void anInterruptEndsASearchAndLeavesTheEngineUsable() throws InterruptedException {
        try (Sumi sumi = new Sumi(1, 1)) {
            Thread.currentThread().interrupt();
            assertThatThrownBy(() -> sumi.solve(Board.start())).isInstanceOf(InterruptedException.class);
            Analysis next = sumi.search(Board.start(), Duration.ofMillis(20));
            assertThat(next.isExact()).isFalse();
            assertThat(Board.start().legalMoves()).contains(next.move().orElseThrow());
        }
    }

    @Test
    void misuseGetsTheJdksExceptions() {
        assertThatIllegalArgumentException().isThrownBy(() -> Board.parse("XO"));
        assertThatIllegalArgumentException().isThrownBy(() -> Board.start().play("a1"));
        assertThatIllegalArgumentException().isThrownBy(() -> new Sumi(0, 1));
        assertThatIllegalArgumentException().isThrownBy(() -> new Sumi(1, Integer.MAX_VALUE));
        Sumi sumi = new Sumi(1, 1);
        assertThatIllegalArgumentException().isThrownBy(() -> sumi.search(ENDING, 61));
        assertThatIllegalArgumentException().isThrownBy(() -> sumi.search(ENDING, Duration.ZERO));
        sumi.close();
        assertThatIllegalStateException().isThrownBy(() -> sumi.solve(ENDING));
    }

    @Test
    void noSignatureNamesAnInternalType() {
        Stream<String> signatures = Stream.of(Board.class, Sumi.class, Analysis.class)
                .flatMap(type -> Stream.<Executable>concat(
                        Stream.of(type.getDeclaredMethods()), Stream.of(type.getDeclaredConstructors())))
                .filter(member -> Modifier.isPublic(member.getModifiers()))
                .map(Executable::toGenericString);
        assertThat(signatures).isNotEmpty().noneMatch(signature -> signature.matches(".*sumi\\.(?!api\\.).*"));
    }

    private static Board after(Board start, String... moves) {
        Board board = start;
        for (String move : moves) {
            board = board.play(move);
        }
        return board;
    }

    @Test
    void aBoardKnowsItsDiscsAndItsEnd() {
        Board end = Board.ofTranscript("d3c3b3d2e1d6d7e3f4");
        assertThat(List.of(end.blackDiscs(), end.whiteDiscs(), end.emptySquares()))
                .containsExactly(13, 0, 51);
        assertThat(end.isOver()).isTrue();
        assertThat(Board.ofTranscript("")).isEqualTo(Board.start()).matches(board -> !board.isOver());
        assertThatIllegalArgumentException().isThrownBy(() -> Board.ofTranscript("f5a1"));
    }

    @Test
    void givesTheBestMovesAtEachDepthAndTheBooks() throws InterruptedException {
        try (Sumi engine = new Sumi(1, 1)) {
            List<Integer> depths = new ArrayList<>();
            List<Analysis> best = engine.bestMoves(
                    Board.ofTranscript("f5d6"),
                    3,
                    4,
                    soFar -> depths.add(soFar.getFirst().depth()));
            assertThat(depths).containsExactly(1, 2, 3, 4);
            assertThat(best).hasSize(3).allMatch(move -> move.nodes() > 0);
            assertThat(best.reversed()).extracting(Analysis::score).isSorted();
            assertThat(engine.bookMoves(Board.start())).hasSize(4).allMatch(move -> move.nodes() == 0);
            assertThat(engine.bookMoves(Board.ofTranscript("d3c3b3d2e1d6d7e3"))).isEmpty();
            assertThatIllegalArgumentException().isThrownBy(() -> engine.bestMoves(Board.start(), 0, 1));
        }
    }

    @Test
    void readsAndReviewsGames(@TempDir Path folder) throws Exception {
        Path file = Files.writeString(folder.resolve("games"), "Black: Ann\nd3c3b3d2e1d6d7e3f4\nf5a1\nf5d6\n");
        List<String> faults = new ArrayList<>();
        try (Stream<GameRecord> stream = GameRecord.read(file, faults::add);
                Stream<GameRecord> strict = GameRecord.read(file);
                Sumi engine = new Sumi(1, 1)) {
            List<GameRecord> games = stream.toList();
            assertThat(games).extracting(GameRecord::black).containsExactly("Ann", "");
            assertThat(games.getFirst().result()).hasValue(64);
            assertThat(faults).singleElement().asString().contains("game 2", "illegal move a1");
            assertThatIllegalArgumentException().isThrownBy(() -> strict.forEach(_ -> {}));
            ReviewedMove blunder = engine.review(games.getFirst(), 2).get(7);
            assertThat(blunder.move()).isEqualTo("e3").isNotEqualTo(blunder.best());
            assertThat(blunder.loss()).isGreaterThan(20);
        }
        assertThatIOException()
                .isThrownBy(() -> GameRecord.read(folder.resolve("gone")).close());
    }
}
