package sumi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sumi.board.Positions;
import sumi.search.Tunable;

final class TuneCommandsTest {
    private static final String BOARD = Positions.playedOut(1, 44).toString();

    @TempDir
    Path folder;

    @AfterEach
    void restoreTheNumbers() {
        Map<Tunable, Double> initial = Tunable.all().stream().collect(Collectors.toMap(each -> each, Tunable::initial));
        Tunable.set(initial);
    }

    @Test
    void aWiderMarginCostsMoreNodesInARunningEngine() {
        String search = "eval --level 9\n";
        Run run = gtp("setboard " + BOARD + "\n" + search + "tune staticCaution=1.5 probCutCaution=1.7\n" + search);

        long[] nodes = run.out()
                .lines()
                .filter(line -> line.contains("\"nodes\":"))
                .mapToLong(line -> Long.parseLong(line.replaceAll(".*\"nodes\":(\\d+).*", "$1")))
                .toArray();
        assertThat(nodes).hasSize(2);
        assertThat(nodes[1]).isGreaterThan(nodes[0] * 3 / 2);
    }

    @Test
    void aBadChangeIsRefusedWhole() {
        assertThat(gtp("tune replyCost=30 aspiration=9000\ntune nothing=1\n").out())
                .contains("aspiration must be from", "no number called 'nothing'");
        assertThat(Tunable.all()).allMatch(tunable -> tunable.value() == tunable.initial());
    }

    @Test
    void anEnginePlaysItselfWithOtherNumbersOnEachSide() {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String engine = "'%s' -cp '%s' sumi.cli.Main gtp -t 1 --no-book --hash 1 --kernel scalar"
                .formatted(java, System.getProperty("java.class.path"));
        Run run = Run.sumi(
                "train", "search", folder.toString(), "--engine", engine, "--level", "6", "--games", "8", "--json");

        assertThat(run.err()).isEmpty();
        assertThat(run.out())
                .startsWith("{\"games\":8,")
                .contains("\"aspiration\":")
                .doesNotContain(
                        "\"aspiration\":" + (int) Tunable.named("aspiration").initial() + ".0000");
        assertThat(folder.resolve("step-000001.tuning")).exists();
    }

    @Test
    void cutsAreCountedAndChecked() {
        assertThat(Run.withInput(BOARD, "train", "cuts", "-", "--level", "9", "--checks", "20", "--json")
                        .out())
                .containsPattern("\\{\"cut\":\"static\",\"fired\":\\d{3,},\"checked\":20,\"wrong\":\\d}");
    }

    private static Run gtp(String commands) {
        return Run.withInput(commands, "gtp", "--threads", "1", "--no-book");
    }
}
