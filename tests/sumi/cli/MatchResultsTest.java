package sumi.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static sumi.client.MockEngine.command;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import sumi.game.format.ParsedGameReader;
import sumi.io.Input;

class MatchResultsTest extends MatchRuns {
    @Test
    void aMatchResumesAndCanBeLengthened() {
        saved(2);
        Run resumed = saved(5);
        assertThat(resumed.out()).hasLineCount(4).startsWith("{\"game\":3,");
        assertThat(summary(resumed)).startsWith(score(3, 0, 2));
        assertThat(saved(5).out()).hasLineCount(1).startsWith(score(3, 0, 2));
    }

    /** Another seed stands for other weights, which generate other openings. */
    @Test
    void aPairThatHasBegunKeepsItsGeneratedOpening() throws IOException {
        String[] match = {"match", "--engine", GOOD, "--engine", GOOD, "--results", file("results"), "--games", "1"};
        Run.sumi(match);
        Files.writeString(results(), Files.readString(results()).replaceFirst("\"seed\":\"?\\d+\"?", "\"seed\":-5"));

        match[match.length - 1] = "2";
        assertThat(Run.sumi(match).status()).isZero();

        List<String> firstMoves = Files.readAllLines(results()).stream()
                .skip(1)
                .map(line -> line.replaceAll(".*?((?:[BW]\\[\\w\\d]){8}).*", "$1"))
                .toList();
        assertThat(firstMoves).hasSize(2).containsOnly(firstMoves.getFirst());
    }

    @Test
    void aFileCutAnywhereLosesOnlyItsLastLine() throws IOException {
        saved(2);
        String whole = Files.readString(results());
        int header = whole.indexOf('\n');
        for (int length : List.of(3, header - 1, header, header + 4, whole.length() - 2, whole.length() - 1)) {
            Files.writeString(results(), whole.substring(0, length));
            assertThat(summary(saved(3))).startsWith(score(2, 0, 1));
            assertThat(results()).content().hasLineCount(4);
            assertThat(summary(Run.sumi("match", "--json", "--merge", file("results"))))
                    .startsWith(score(2, 0, 1));
        }
    }

    @Test
    void otherFilesAreRefusedAndLeftAlone() throws IOException {
        saved(2, "--seed", "1");
        String whole = Files.readString(results());
        assertRefused(whole, "its seed is '1', not '2'", "--seed", "2");
        assertRefused(whole, "holds another match: its engine 2", "--level", "2=4");
        assertRefused(whole.replace("\"version\":1", "\"version\":2"), "needs a newer Sumi");
        assertRefused(whole.replace("{\"game\":1", "{game"), "line 2: this line is damaged");
        assertRefused(whole.replace("\"openingPlies\":1", "\"openingPlies\":2"), "has another opening");
        assertRefused(whole.strip() + ",\n", "line 3: this line is damaged");
        for (String padding : List.of("[".repeat(9) + "]".repeat(9), "[" + "0,".repeat(1000) + "0]")) {
            assertRefused(
                    whole.replace("{\"game\":1", "{\"x\":" + padding + ",\"game\":1"), "line 2: this line is damaged");
        }
        assertRefused("my notes", "not a results file");
        assertRefused(whole, "would overwrite", "--export", file("results"));
        Files.writeString(directory.resolve("openings"), "d3c3\n");
        assertRefused(whole, "its set of openings");
    }

    @Test
    void anExportThatCannotBeWrittenIsRefusedBeforeTheFirstGame() {
        Run run = saved(2, "--export", file("missing/games.ggf"));
        assertThat(run.err()).contains("cannot write", "games.ggf");
        assertThat(results()).doesNotExist();
    }

    @Test
    void twoRunsCannotShareAFile() throws IOException {
        try (FileChannel channel = FileChannel.open(results(), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                var _ = channel.lock()) {
            assertThat(saved(2).err()).contains("in use by another match");
        }
    }

    @Test
    void shardsMergeIntoWhatOneRunGives() throws IOException {
        Files.writeString(directory.resolve("openings"), "d3\nf5\nc4\ne6\nd3c3\nf5d6\n");
        String resigns = command("resign");
        Run whole = match(resigns, resigns, 11, "--seed", "0", "--export", file("whole.sgf"));
        for (String shard : List.of("1", "2", "3")) {
            assertThat(summary(match(resigns, resigns, 11, "--shard", shard + "/3", "--results", file(shard))))
                    .matches("\\{\"games\":[34],.*");
        }
        Run merged = Run.sumi(
                "match",
                "--json",
                "--merge",
                file("3"),
                file("1"),
                file("2"),
                file("1"),
                "--export",
                file("merged.sgf"),
                "--results",
                file("all"));
        assertThat(summary(merged)).isEqualTo(summary(whole));
        assertThat(transcripts("merged.sgf")).hasSize(11).isEqualTo(transcripts("whole.sgf"));
        assertThat(match(resigns, resigns, 11, "--results", file("all")).out()).isEqualTo(merged.out());
    }

    @Test
    void aFinishedGameIsNoOpening() throws IOException {
        Files.writeString(directory.resolve("openings"), "d3\nd3c3b3d2e1d6d7e3f4\n");
        assertThat(saved(2).err()).contains("game 2", "cannot be an opening");
    }

    private void assertRefused(String content, String complaint, String... options) throws IOException {
        Files.writeString(results(), content);
        Run run = saved(4, options);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(complaint).hasLineCount(1);
        assertThat(results()).hasContent(content);
    }

    private Run saved(int games, String... options) {
        List<String> all = new ArrayList<>(List.of(options));
        all.addAll(List.of("--results", file("results")));
        return match(GOOD, GOOD, games, all.toArray(String[]::new));
    }

    private List<String> transcripts(String name) {
        List<String> transcripts = new ArrayList<>();
        try (ParsedGameReader reader = new ParsedGameReader(Input.open(file(name)))) {
            reader.forEach(item -> transcripts.add(item.get().mainLine().transcript()));
        }
        return transcripts;
    }

    private Path results() {
        return directory.resolve("results");
    }
}
