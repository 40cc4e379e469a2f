package sumi.puzzle.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import sumi.command.core.CommandContext;
import sumi.command.core.StandaloneCommand;
import sumi.command.core.Syntax;
import sumi.io.BadInputException;
import sumi.render.RecordingReporter;
import sumi.render.Reply;
import sumi.render.Style;

class PuzzleCommandsTest {
    private final RecordingReporter reporter = new RecordingReporter();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            puyo clusters rrg/RRO            | {"groups":[{"color":"R","cells":[[0,0],[0,1],[1,0],[1,1]]}],"count":4}
            puyo clusters 0xC000000000000001 --min 2 | {"groups":[{"color":"1","cells":[[0,0],[0,1]]}],"count":2}
            puyo chain RRRROG                | {"chains":1,"score":40,"garbage":0,"allClear":false,"steps":[{"popped":4,
            puyo chain RRRROG                | "cells":[[0,0],[0,1],[0,2],[0,3],[0,4]]}],"field":".....G"}
            puyo best RRR... RG              | {"placements":[{"pair":"RG","column":0,"rotation":"up"}],"chains":1,"score":40,
            puyo best ...... RG              | {"placements":[],"chains":0,"score":0,
            just10 find 46                   | {"count":1,"coverage":[[1,1]],"rectangles":[[0,0,0,1]],"truncated":false}
            just10 find 5.509 --limit 1      | {"count":2,"coverage":[[2,2,2,1,0]],"rectangles":[[0,0,0,2]],"truncated":true}
            just10 find -2,-3/0,1 --target -5 | "rectangles":[[0,0,0,1]]
            just10 find 4.0,6.000e+00        | {"count":1,
            just10 find 46 --method two-pointer | {"count":1,
            just10 chain 46.9..              | {"chains":1,"score":2,"steps":[{"score":2,"rectangles":[[0,0,0,1]]}],"field":"...9.."}
            just10 solve 1469                | {"cleared":4,"moves":[[0,1,0,2],[0,0,0,3]]}
            just10 solve 19 46               | {"cleared":4,
            puyo chain puyop.com/s/99O       | "field":"....../....../....../....../....../....../....../....../....../....../....../....../.....G"}
            puyo clusters pndsng.com/puyo/?a74b4 | "cells":[[12,2],[12,3],[12,4],[12,5]]
            puyo best puyop.com/s/980_10 --link | "link":"https://www.puyop.com/s/980_18"}
            puyo link RGBYPR --site pndsng   | {"link":"https://www.pndsng.com/puyo/index.html?a72becdfb","field":"RGBYPR","pairs":[],"goal":null}
            puyo link RRR... RG --goal clear red | pn.html?980_c1__210"
            puyo link puyop.com/s/980_18 --site ips | https://ips.karou.jp/simu/pv.html?980_c0"
            puyo solve GGG.../RRRO.. RG --goal 3-chain | {"goal":"chain 3","count":0,"complete":true,"unique":false,"truncated":false,"solutions":[],"links":[]}
            puyo solve ROG.../ROG.../ROG... RG --goal clear red --limit 1 | "count":3,"complete":true,"unique":false,"truncated":true,"solutions":[[{"pair":"RG","column":0,"rotation":"up"}]],"links":["https://ishikawapuyo.net/simu/pn.html?eg0eg0eg0_c0__210"]}
            puyo solve ips.karou.jp/simu/pn.html?980_c1c1__u01 --first | "count":1,"complete":false,"unique":false
            puyo solve ips.karou.jp/simu/pn.html?980_c1c1__u01 --unique | "count":2,"complete":false,"unique":false
            puyo solve ...... RG BY RG BY RG BY RG BY RG BY --goal chain 4 --seconds 0.01 --limit 0 | "complete":false
            """)
    void repliesInJson(String command, String json) {
        assertThat(json(run(command))).contains(json);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            puyo clusters 11 --min 3 --method neighbors | only for --min 4
            puyo clusters 11 --min 0        | at least 1
            puyo clusters 0x12              | 16 hexadecimal digits
            puyo chain RRRR                 | 6 cells wide
            puyo chain RRRR1.               | row 0, column 4: unknown cell '1'
            puyo best ......                | 1 to 4 pairs
            puyo best ...... RR RR RR RR RR | 1 to 4 pairs
            puyo best ...... RO             | 'RO' is not a pair
            just10 find                     | give a grid
            just10 find 46 --file grid.txt  | not both
            just10 find 12,-2 --method imos | use auto
            just10 find 46 --limit -1       | --limit
            just10 find 1,100000000001      | row 0, column 1
            just10 find 1,1.000             | unknown cell '1.000'
            just10 find 1,1.5e0             | unknown cell '1.5e0'
            just10 find 1,1e999999999       | unknown cell '1e999999999'
            just10 chain 1234567            | the limit is 6
            just10 solve 12,-2              | row 0, column 0: unknown cell '12'
            just10 solve 19 --html /         | it is a directory
            puyo chain puyop.com/s/9$        | '$' at character 14
            puyo chain example.com/s/9       | not a known simulator's link
            puyo solve puyop.com/s/9_10      | has no goal
            puyo solve ...... --goal chain 2 | 1 to 12 pairs, not 0
            puyo solve ...... RG --goal fever | unknown goal 'fever'
            puyo solve ...... RG --first --unique | not both
            puyo link RRR                    | 6 cells wide
            """)
    void refusesBadInput(String command, String cause) {
        assertThatThrownBy(() -> run(command))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void pairsFollowAFile(@TempDir Path directory) throws IOException {
        Path file = Files.writeString(directory.resolve("field.csv"), "Puyo\r\nr;r;.;.;.;.\r\n");
        Reply reply = run(List.of("puyo", "best", "--file", file.toString(), "RG", "RB"), () -> false);
        assertThat(json(reply)).isEqualTo(json(run("puyo best RR.... RG RB")));
    }

    @Test
    void aFileOfLinksIsSolvedLineByLine(@TempDir Path directory) throws IOException {
        String site = "ishikawapuyo.net/simu/pn.html?";
        Path file = Files.writeString(
                directory.resolve("puzzles.tsv"),
                "link\tlevel\n" + site + "980_c1__z01\t1\n" + site + "9!\n\n" + site + "980_c1__u01\t2\n");
        assertThat(run("puyo solve --file " + file)).isEqualTo(Reply.NONE);
        assertThat(reporter.faults())
                .satisfiesExactly(
                        fault -> assertThat(fault).hasMessageStartingWith(file + ": line 2: 'z' at character 39"),
                        fault -> assertThat(fault).hasMessageStartingWith(file + ": line 3: '!' at character 32"));
        assertThat(reporter.replies())
                .singleElement()
                .satisfies(reply -> assertThat(json(reply)).startsWith("{\"line\":5,\"goal\":\"chain 1\""));
    }

    @Test
    void onePageHoldsEveryGoodBoardOfAFile(@TempDir Path directory) throws IOException {
        Path file = Files.writeString(directory.resolve("boards.txt"), "19/22\n19/x2\n44/66\n");
        Path page = directory.resolve("steps.html");
        run("just10 solve --file " + file + " --html " + page);
        assertThat(reporter.replies()).hasSize(2);
        assertThat(reporter.faults()).hasSize(1);
        assertThat(page)
                .content()
                .contains("{number: 1, rows: \"19/22\", moves: [[0, 0, 0, 1]]},\n{number: 3, rows: \"44/66\"")
                .doesNotContain("http", "src=");
        assertThatThrownBy(() -> run("just10 solve --file " + file + " --html " + file))
                .hasMessageContaining("would overwrite");
    }

    @Test
    void aStoppedSolverSaysThatItIsIncomplete() {
        String command = "puyo solve ...... " + "RG BY ".repeat(6) + "--goal chain 4";
        assertThat(run(List.of(command.split(" ", -1)), () -> true)
                        .drawnLines(Style.PLAIN)
                        .getLast())
                .startsWith("Incomplete: ");
    }

    @Test
    void drawsASolutionMoveByMove() {
        assertThat(drawing("puyo solve RRRO.. RR --goal size 5 --limit 1", Style.PLAIN))
                .isEqualToNormalizingNewlines("""
                Pop a group of exactly 5 puyos. Pairs: RR

                Solution 1:
                1. red in column 0, red above it

                Move 1: RR       Pop 1: +100      End
                   0 1 2 3 4 5      0 1 2 3 4 5      0 1 2 3 4 5
                0|*R . . . . .   0|*R . . . . .   0| . . . . . .
                1|*R . . . . .   1|*R . . . . .   1| . . . . . .
                2| R R R O . .   2|*R*R*R*O . .   2| . . . . . .

                Solution 1: RR 0 up
                https://ishikawapuyo.net/simu/pn.html?9e0_00__Q05
                and 5 more; see --limit and --show
                6 solutions.
                """);
    }

    @Test
    void drawsFruitBoxStepByStep() {
        assertThat(drawing("just10 solve 1469 --steps", Style.PLAIN)).isEqualToNormalizingNewlines("""
                1. 4+6       2. 1+9       Left over
                   0 1 2 3      0 1 2 3      0 1 2 3
                0| 1*4*6 9   0|*1*.*.*9   0| . . . .

                Cleared 4 cells in 2 moves.
                """);
    }

    @Test
    void aListingThatIsStoppedIsStillJson() {
        AtomicBoolean stopped = new AtomicBoolean();
        Reply reply = run(List.of("just10", "find", "46"), stopped::get);
        stopped.set(true);
        assertThat(json(reply)).endsWith("\"rectangles\":[],\"truncated\":true}");
    }

    @Test
    void drawsAChainStepByStep() {
        assertThat(drawing("puyo chain GGG.../RRRRG.", Style.PLAIN)).isEqualToNormalizingNewlines("""
                1: +40           End
                   0 1 2 3 4 5      0 1 2 3 4 5
                0| G G G . . .   0| . . . . . .
                1|*R*R*R*R G .   1| G G G . G .

                1-chain: 40 points, 0 garbage.
                """);
    }

    @Test
    void drawsCoverageBesideTheCells() {
        assertThat(drawing("just10 find 464", Style.PLAIN))
                .contains("0| 4 6 4   0| 1 2 1", "2 rectangles with sum 10.");
        assertThat(drawing("just10 find 464", new Style(true, true, 80))).contains("48;5;196m 6");
    }

    @Test
    void shrinksAHeatMapThatDoesNotFit() {
        String drawing = drawing("just10 find " + "55".repeat(50) + "9".repeat(100), new Style(false, false, 50));
        assertThat(drawing).contains("@".repeat(25) + ".".repeat(25), "and 79 more");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            puyo clusters RR/RR | red: 4 cells from row 0, column 0
            puyo best RRR... RG | 1. red in column 0, green above it
            just10 chain 46     | *4*6
            just10 solve 1469   | 2 1 1 2
            just10 solve 99     | Cleared 0 cells in 0 moves.
            """)
    void drawsForAPerson(String command, String part) {
        assertThat(drawing(command, Style.PLAIN)).contains(part);
    }

    private Reply run(String command) {
        return run(List.of(command.split(" ", -1)), () -> false);
    }

    private Reply run(List<String> words, BooleanSupplier stopped) {
        CommandLine root = new CommandLine(CommandSpec.create());
        root.addSubcommand(PuzzleCommands.PuyoGroup.class).addSubcommand(PuzzleCommands.Just10Group.class);
        StandaloneCommand tool = (StandaloneCommand)
                Syntax.parse(Syntax.configure(root), words).commandSpec().userObject();
        return tool.run(new CommandContext(1, 1, stopped, InputStream::nullInputStream, reporter));
    }

    private static String json(Reply reply) {
        StringWriter text = new StringWriter();
        reply.writeForProtocol(new PrintWriter(text));
        return text.toString();
    }

    private String drawing(String command, Style style) {
        StringWriter text = new StringWriter();
        run(command).draw(new PrintWriter(text), style);
        return text.toString();
    }
}
