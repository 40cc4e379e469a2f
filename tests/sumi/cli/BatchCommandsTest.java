package sumi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sumi.board.Position;
import sumi.board.Positions;
import sumi.game.Games;
import sumi.game.format.GameReader;

class BatchCommandsTest {
    private static final String POSITIONS = IntStream.range(0, 200)
            .mapToObj(seed -> Positions.playedOut(seed, seed % 8) + "\n")
            .collect(joining());
    /** White's only move, h8, turns one disc: 61-3. */
    private static final String LAST_MOVE = "X".repeat(61) + "OX- O";

    private record Run(int status, List<String> out, String err) {}

    @Test
    void perftCountsTheSameOnAnyBoardAndThreads() {
        for (String options : List.of("-t 1", "-t 3", "--reference")) {
            assertThat(run("", "perft 7 --json " + options).out().getFirst()).contains("\"leaves\":55092,");
        }
        assertThat(run("", "perft -1").status()).isEqualTo(2);
    }

    @Test
    void solveKeepsTheOrderAndShardsMergeIntoTheWhole() {
        List<String> whole = scores(run(POSITIONS, "solve - --json --hash 1 -t 1"));
        assertThat(whole).hasSize(200);
        assertThat(scores(run(POSITIONS, "solve - --json --hash 3 -t 3"))).isEqualTo(whole);
        List<String> merged = new ArrayList<>();
        for (int shard = 1; shard <= 3; shard++) {
            merged.addAll(scores(run(POSITIONS, "solve - --json --hash 2 -t 2 --shard " + shard + "/3")));
        }
        assertThat(merged).containsExactlyInAnyOrderElementsOf(whole);
        assertThat(run(POSITIONS, "solve - --shard 0/3").err()).contains("K from 1 to N");
    }

    @Test
    void solveChecksTheFileAndGoesOnAfterABadLine() {
        assertThat(run(LAST_MOVE + "; H8:-58;", "solve - --hash 1").status()).isZero();
        assertThat(run(LAST_MOVE + " % -2", "solve - --hash 1 --wld").status()).isZero();
        Run wrong = run(LAST_MOVE + " % -2", "solve - --hash 1");
        assertThat(wrong.status()).isEqualTo(1);
        assertThat(wrong.err()).isEqualTo("sumi: stdin, line 1: the score is -58, but the file says -2\n");
        Run bad = run("XO X\n" + LAST_MOVE + " % -2", "solve - --hash 1 --obf");
        assertThat(bad.status()).isEqualTo(2);
        assertThat(bad.out()).containsExactly(LAST_MOVE + "; H8:-58;");
    }

    @Test
    void solveTakesAPassAndAFinishedGame() {
        Run run = run(
                LAST_MOVE.replace(" O", " X\n")
                        + GameReader.parse(Games.WIPE_OUT).position(),
                "solve - --json --hash 1");
        assertThat(run.out().get(0)).contains("\"move\":\"pass\",\"score\":58,");
        assertThat(run.out().get(1)).contains("\"move\":null,\"score\":-64,\"pv\":[]");
    }

    @Test
    void solveAcceptsTheObfThatItWrote() {
        String obf = String.join(
                "\n", run(POSITIONS, "solve - --all-moves --obf --hash 2 -t 2").out());
        assertThat(obf).containsPattern("(; [A-H][1-8]:[+-]\\d+){3}");
        assertThat(run(obf, "solve - --all-moves --hash 1 -t 1").status()).isZero();
    }

    @Test
    void evalKeepsItsSummaryOutOfTheJson() {
        Run run = run(LAST_MOVE + " % -50", "eval - --json -l 2 -t 1");
        assertThat(run.out()).singleElement().asString().contains("\"score\":-58,");
        assertThat(run.err()).isEqualTo("mean absolute error: 8.00 discs over 1 position; 1 node\n");
    }

    @Test
    void convertReportsABadGameAndCutsTheRest() {
        Run run = run("F5 D6 C3\nf5a1\nd3\n", "convert - --to transcript --empties 58");
        assertThat(run.out()).containsExactly("f5d6");
        assertThat(run.err()).startsWith("sumi: stdin, game 2 (line 2): move 2: illegal move a1");
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void analyzeGivesTheSameOnAnyThreadsAndShards() {
        String games = IntStream.range(0, 4)
                .mapToObj(seed -> Games.playedOut(Position.START, seed, 60).transcript() + "\n")
                .collect(joining());
        String command = "analyze - --json -l 3 --exact 6 ";
        List<String> whole = run(games, command + "-t 1").out();
        assertThat(whole).hasSize(4);
        assertThat(run(games, command + "-t 3").out()).isEqualTo(whole);
        assertThat(run(games, command + "-t 2 --shard 2/2").out()).containsExactly(whole.get(1), whole.get(3));
    }

    @Test
    void aNameStaysTextInThePageAndABadRunKeepsTheOldPage(@TempDir Path folder) throws IOException {
        Path page = folder.resolve("review.html");
        List<String> command = List.of("analyze", "-", "-l", "1", "-t", "1", "--html", page.toString());
        assertThat(run("(;GM[2]PB[</script><b>];B[fe])", command).status()).isZero();
        String html = Files.readString(page);
        assertThat(html).contains("\\u003c/script>\\u003cb>").doesNotContain("<b>");
        assertThat(run("f5a1", command).status()).isEqualTo(2);
        assertThat(page).hasContent(html);
    }

    /** Of equally good moves any may be found, so only what stands before the move, and the score, is kept. */
    private static List<String> scores(Run run) {
        return run.out().stream()
                .map(line -> line.replaceAll("\"move\".*(\"score\":-?\\d+).*", "$1"))
                .toList();
    }

    private static Run run(String stdin, String command) {
        return run(stdin, List.of(command.split(" ", -1)));
    }

    private static Run run(String stdin, List<String> arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Main.run(arguments, Streams.piped(new ByteArrayInputStream(stdin.getBytes(UTF_8)), out, err));
        return new Run(status, out.toString(UTF_8).lines().toList(), err.toString(UTF_8));
    }
}
