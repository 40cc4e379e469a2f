package sumi.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static sumi.client.MockEngine.WITH_PASS;
import static sumi.client.MockEngine.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sumi.client.MockEngine;

class MatchCommandTest extends MatchRuns {
    @Test
    void eachOpeningIsPlayedWithBothColours() {
        assertThat(summary(match(GOOD, "nboard:" + GOOD, 5, "-j", "3")))
                .startsWith(score(3, 0, 2))
                .contains("\"margin\":12.80", "\"pairs\":{\"0\":0,\"0.5\":0,\"1\":2,\"1.5\":0,\"2\":0}");
    }

    @Test
    void withNoOpeningsTheEnginesPlayEveryMove() {
        Run run = Run.sumi("match", "--json", "--engine", GOOD, "--engine", GOOD, "--games", "4", "--openings", "none");
        assertThat(summary(run)).startsWith(score(2, 0, 2));
        assertThat(run.out()).doesNotContain("\"forfeit\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"gtp:", "nboard:"})
    void passesWorkWhetherOrNotAnEngineAcceptsThem(String protocol) {
        Run run = match(command("plain", WITH_PASS), protocol + command("good", WITH_PASS), 2);
        assertThat(summary(run)).startsWith(score(1, 0, 1));
        assertThat(run.out()).contains("B[PA]").doesNotContain("\"forfeit\"");
    }

    @Test
    void enginesAreNamedByWhatTheyCallThemselves() {
        assertThat(summary(match(GOOD, GOOD, 1, "--engine", "nboard:echo set myname Other; " + GOOD)))
                .contains("\"name\":\"Mock (1)\"", "\"name\":\"Mock (2)\"", "\"name\":\"Other\"");
    }

    @Test
    void threeEnginesPlayARoundRobin() {
        String summary = summary(match(GOOD, GOOD, 2, "--engine", command("resign"), "--name", "Player <1>"));
        assertThat(summary)
                .startsWith(score(3, 0, 1))
                .contains("\"name\":\"Player <1> (3)\",\"games\":4,\"wins\":0", "\"forfeits\":{\"resignation\":4}");
    }

    @ParameterizedTest
    @CsvSource({
        "gtp:, crash, crash, status 3 at 'genmove w'; its last line was 'out of cheese'",
        "nboard:, crash, crash, status 3",
        "gtp:, flood, flood, endless output",
        "nboard:, endless-line, flood, endless output",
        "gtp:, illegal, illegal, played h8",
        "nboard:, illegal, illegal, played h8",
        "gtp:, false-pass, illegal, played pass",
        "gtp:, nonsense, protocol, is not a move",
        "nboard:, nonsense, protocol, holds no move"
    })
    void misbehaviourForfeitsWithItsReason(String protocol, String habit, String reason, String detail) {
        Run run = match(GOOD, protocol + command(habit), 1);
        assertThat(run.out()).contains("\"forfeit\":\"" + reason + "\"", detail);
        assertThat(summary(run)).startsWith(score(1, 0, 0)).contains("\"elo\":190.8,\"eloError\":null");
    }

    @Test
    void aCrashedEngineIsStartedAgain() {
        assertThat(summary(match(command("crash-once"), GOOD, 4)))
                .startsWith(score(1, 0, 3))
                .contains("{\"crash\":1}");
    }

    @Test
    void aSilentEngineForfeitsWithoutAClock() {
        assertThat(summary(match("exec sleep 600", GOOD, 1, "--timeout", "0.2")))
                .startsWith(score(0, 0, 1))
                .contains("{\"hang\":1}");
    }

    @Test
    void anEngineThatRunsOutOfTimeLoses() {
        assertThat(summary(match(GOOD, "nboard:" + command("thoughtful"), 2, "--game-time", "2=0.1")))
                .startsWith(score(2, 0, 0))
                .contains("\"timeLosses\":2");
    }

    @Test
    void startingUpIsNotChargedToTheClock() {
        assertThat(match(command("slow-start"), GOOD, 1, "--game-time", "1=2.5").out())
                .contains(score(1, 0, 0))
                .doesNotContain("\"forfeit\"");
    }

    @Test
    void settingsGoToOneEngineOrToAll() throws IOException {
        match(
                GOOD,
                "nboard:" + GOOD,
                1,
                "--level",
                "3",
                "--level",
                "2=7",
                "--move-time",
                "1=9.5",
                "--log",
                file("log"));
        assertThat(Files.readString(directory.resolve("log")))
                .contains("1.1 > level 3\n", "1.1 > time_settings 0 9.5 1\n", "1.2 > set depth 7\n")
                .doesNotContain("TI[");
    }

    @Test
    void anSprtStopsTheMatch() {
        assertThat(summary(match(GOOD, command("resign"), 80, "--sprt", "0,200")))
                .startsWith(score(16, 0, 0))
                .contains("\"accepted\":\"H1\"");
    }

    @Test
    void theReportForPeopleNamesForfeits() {
        Run run = Run.sumi(
                "match",
                "--engine",
                command("resign"),
                "--engine",
                command("resign"),
                "--games",
                "2",
                "--name",
                "1=Sumi");
        assertThat(run.out())
                .contains(
                        "Black forfeits (resignation)", "2 games: +1 =0 -1, 50.0 %, Elo +0", "forfeits: resignation 1");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--level 3=1 | numbered from 1 to 2",
                "--level deep | 'deep' is not a level",
                "--level 1 --level 2 | given twice",
                "--level 2=1 | no standard way to set a level",
                "--move-time 1 --game-time 2 | not both",
                "--game-time 0 | more than 0 seconds",
                "--dir 1=nowhere | nowhere is not a directory",
                "--sprt 5,0 | ELO0 below ELO1",
                "--sprt 0,5 --shard 1/2 | a shard cannot stop",
                "--export nowhere/games.ggf | cannot write",
                "-j 0 | --concurrency must be"
            })
    void badOptionsAreRefusedInOneLine(String options, String complaint) {
        Run run = match(GOOD, command("plain"), 2, options.split(" ", -1));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(complaint).hasLineCount(1);
    }

    @Test
    void optionsBeforeTheSubcommandAreNotIgnored() {
        assertThat(Run.sumi("--level", "3", "match").err()).contains("--level must come after 'match'");
    }

    @Test
    void anEngineThatCannotPlayIsNotRated() {
        assertThat(match(GOOD, "./no-such-engine", 2).err()).contains("cannot start './no-such-engine'", "127");
        assertThat(match(GOOD, "nboard:" + command("needs-depth"), 2).err()).contains("needs a level");
    }

    @Test
    void theOrphansOfACrashAreKilled() throws Exception {
        assumeProcessGroups();
        assertThat(summary(match(GOOD, command("orphan"), 2))).contains("{\"crash\":2}");
        assertThat(MockEngine.allEnd(directory)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"TERM", "KILL"})
    void nothingOutlivesTheRunnerAndNobodyIsBlamed(String signal) throws Exception {
        assumeProcessGroups();
        List<String> java = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        java.addAll(arguments(GOOD, command("hang"), 2, "--results", file("results")));
        Process runner = new ProcessBuilder(java)
                .redirectOutput(directory.resolve("out").toFile())
                .start();
        assertThat(MockEngine.eventually(() -> Files.exists(directory.resolve("hanging"))))
                .isTrue();

        new ProcessBuilder("sh", "-c", "kill -s " + signal + " " + runner.pid())
                .start()
                .waitFor();

        assertThat(runner.waitFor()).isEqualTo(signal.equals("TERM") ? 143 : 137);
        assertThat(MockEngine.allEnd(directory)).isTrue();
        assertThat(directory.resolve("results")).isEmptyFile();
        if (signal.equals("TERM")) {
            assertThat(directory.resolve("out")).content().startsWith(score(0, 0, 0));
        }
    }

    private static void assumeProcessGroups() {
        assumeTrue(Files.isExecutable(Path.of("/usr/bin/setsid")));
    }
}
