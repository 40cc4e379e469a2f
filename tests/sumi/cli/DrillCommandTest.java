package sumi.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static sumi.protocol.Sessions.WIPEOUT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sumi.game.Games;

class DrillCommandTest {
    @TempDir
    Path folder;

    @Test
    void whatWasMissedIsAskedFirstNextTime() {
        Run first = drill("d4\nwhat\nshow\n", "endings --empties 6 --count 1 --json --seed 1");
        assertThat(first.status()).isZero();
        assertThat(first.err()).contains("illegal move d4", "Answer with a move");
        assertThat(first.out()).contains("\"right\":false", "\"reason\":\"retry\"", "\"asked\":1,\"missed\":1");
        String question = first.out().lines().findFirst().orElseThrow();
        assertThat(drill("quit", "--json").out()).startsWith(question.replace("\"new\"", "\"due\""));
        assertThat(Run.sumi("drill", "results", "--results", results()).out())
                .containsPattern("ending +1 +1 +1 +0 +1\n");
    }

    @Test
    void anOpeningFileWithVariationsIsARepertoire() throws IOException {
        Path lines = Files.writeString(
                folder.resolve("rep.pgn"), "[Event \"W\"]\n1. f5 d6 {mine} 2. c3 (2. c5 f4) (2. c4 d3) d3 *");
        Run run = drill("d6\nd3\nf6\nd3\nf4\n", "opening " + lines + " --level 2");
        assertThat(run.out())
                .contains("4 positions for White", "mine", "after f5d6c5", "is not in your repertoire", "3 of 4 right");
        assertThat(drill("f4\n", "--level 2").out()).contains("Due repertoire move", "f5d6c5", "1 of 1 right");
        assertThat(drill("", "repertoire " + lines).err()).contains("nothing to ask");
        assertThat(drill("", "repertoire --all --level 2 " + lines).out()).contains("after f5\n");
    }

    @Test
    void playsAnEndingOut() throws IOException {
        Path game = Files.writeString(folder.resolve("draw.txt"), Games.DRAW);
        Run run = drill("a1\nundo\nshow\ng7\nh7\n", "playout --empties 4 " + game);
        assertThat(run.out()).contains("You are Black, and can draw.", "Best is", "White plays", "You drew");
        assertThat(run.err()).contains("illegal move a1", "nothing to undo");
        assertThat(drill("", "playout --empties 6 --json --seed 1").out()).contains("\"finished\":false");
        Files.writeString(game, "f5d6");
        assertThat(drill("", "playout " + game).err()).contains("no game has a move to play");
    }

    @Test
    void findsAPlayersMistakesAndReportsABadGame() throws IOException {
        Path games = Files.writeString(folder.resolve("games"), "f5a1\n\nBlack: Ann\nWhite: Bob\n" + WIPEOUT);
        Run run = drill("e3\n", "mistakes " + games + " --player bob --skip 7 --level 2");
        assertThat(run.out()).contains("move 8 of Ann - Bob", "White to move", "Wrong: e3", "0 of 1 right");
        assertThat(run.err()).contains("game 1", "illegal move a1");
        assertThat(run.status()).isEqualTo(2);
        assertThat(drill("", "mistakes " + games + " --player cy").err()).contains("no game has a player with 'cy'");
    }

    @Test
    void refusesAFileOfResultsPastItsLimits() throws IOException {
        drill("show\n", "endings --empties 6 --count 1");
        List<String> lines = Files.readAllLines(Path.of(results()));
        for (String body : List.of(
                (lines.get(1) + "\n").repeat(100_001), (lines.get(1) + "x".repeat(1_000_000) + "\n").repeat(21))) {
            Files.writeString(Path.of(results()), lines.getFirst() + "\n" + body);
            assertThat(Run.sumi("drill", "results", "--results", results()).err())
                    .contains("at most 100,000 positions and 20 MiB");
        }
    }

    @Test
    void refusesBadSettings() {
        assertThat(drill("", "endings --empties 40").err()).contains("from 4 to 24");
        assertThat(drill("", "endings -").err()).contains("stdin carries the answers");
        assertThat(drill("", "opening tigger").err()).contains("'tigger'");
        assertThat(drill("", "--count 0").err()).contains("at least 1");
    }

    @Test
    void anOptionMayStandBeforeTheTopic() {
        assertThat(drill("show\nshow\nshow\n", "--count 1 opening cow --level 1")
                        .out())
                .contains("0 of 1 right");
    }

    @Test
    void anOpeningsAnswerNamesTheBookAndKeepsTheRestOfTheLineBack() {
        assertThat(drill("show\n", "opening tiger --side white --level 1").out())
                .containsPattern("The answer is [a-h][1-8] \\([-+.\\d]+, book\\)")
                .doesNotContain("Best");
    }

    private Run drill(String answers, String arguments) {
        Stream<String> words = Stream.of(("drill " + arguments + " -t 1 --hash 1 --results").split(" ", -1));
        return Run.withInput(answers, Stream.concat(words, Stream.of(results())).toArray(String[]::new));
    }

    private String results() {
        return folder.resolve("results").toString();
    }
}
