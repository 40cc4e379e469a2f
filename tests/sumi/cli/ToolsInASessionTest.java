package sumi.cli;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine.Model.CommandSpec;
import sumi.board.Position;
import sumi.command.CommandTable;
import sumi.command.core.Syntax;

/** The commands that need no game, typed in a session. */
final class ToolsInASessionTest {
    private static final String ENDING = "X".repeat(32) + "O".repeat(26) + "-".repeat(6) + " X";

    @TempDir
    Path folder;

    @Test
    void takeAFolderAndAZipAsInAShell() throws IOException {
        Path games = Files.createDirectory(folder.resolve("games"));
        Files.writeString(games.resolve("a.txt"), "f5d6c3");
        Path zip = folder.resolve("more.zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
            out.putNextEntry(new ZipEntry("b.txt"));
            out.write("d3c3".getBytes(StandardCharsets.UTF_8));
        }
        for (String command : List.of("convert %s %s --to transcript", "analyze %s %s --level 1 --json")) {
            String line = command.formatted(games, zip);
            assertThat(console(line))
                    .hasLineCount(2)
                    .isEqualTo(Run.sumi(line.split(" ", -1)).out());
        }
    }

    @Test
    void takeTheSessionsPositionWhereNoFileIsNamed() throws IOException {
        assertThat(console("setboard " + ENDING, "solve --all-moves --json")).contains(ENDING, "\"moves\":[");
        assertThat(console("f5", "perft 1", "perft 1 --board \"" + Position.START + "\"")
                        .lines())
                .satisfiesExactly(
                        own -> assertThat(own).startsWith("3 leaves"),
                        other -> assertThat(other).startsWith("4 leaves"));
        assertThat(console("f5d6", "book show --json")).isEqualTo(console("book show f5d6 --json"));
        Path file = Files.writeString(folder.resolve("ending"), ENDING);
        assertThat(console("solve " + file).lines().findFirst().orElseThrow()).contains("empties", "score");
        assertThat(Run.sumi("solve").err()).contains("missing", "FILE");
    }

    @Test
    void keepNoArgumentOfAnEarlierRequest() throws IOException {
        Path first = Files.writeString(folder.resolve("first"), "f5d6");
        Path second = Files.writeString(folder.resolve("second"), "d3c3");
        assertThat(console(
                        "convert " + first + " --to transcript --json --turn half",
                        "convert " + second + " --to transcript"))
                .isEqualTo("{\"game\":\"c4e3\"}\nd3c3\n");
        assertThat(console("comment one", "comment --clear two", "comment")).isEqualTo("two\n");
        assertThat(console("eval --level 61", "eval --json")).endsWith(console("eval --json"));
    }

    @Test
    void haveOneParserEach() {
        assertThat(CommandTable.ALL.describe("solve")).isSameAs(CommandTable.EXTRAS.describe("solve"));
    }

    @Test
    void haveTheOptionsThatTheyHaveInAShell() {
        CommandTable.forShell()
                .map(Syntax::nameOf)
                .forEach(name -> assertThat(options(CommandTable.ALL.describe(name)))
                        .isEqualTo(options(requireNonNull(
                                        Main.withAllCommands().getSubcommands().get(name))
                                .getCommandSpec())));
    }

    @Test
    void cannotReadStdin() {
        for (String line : List.of(
                "solve -",
                "eval -",
                "analyze -",
                "convert - --to ggf",
                "picture - -o x.svg",
                "match --merge -",
                "book add " + folder.resolve("b.book") + " -",
                "train run " + folder + " --rounds 1 --starts -")) {
            assertThat(console(line, "f5", "moves"))
                    .as(line)
                    .isEqualTo("error: cannot read '-' here: stdin carries the commands\nf5\n");
        }
    }

    @Test
    void sayWhatTheyNeed() {
        assertThat(console("drill endings")).contains("'drill endings' asks questions");
        assertThat(console("perft 1 --kernel scalar")).contains("start Sumi with --kernel");
        assertThat(Run.sumi("db", "open", "1").err()).contains("'db open' needs a game");
    }

    @Test
    void aGuiCannotStartPrograms() {
        assertThat(Run.withInput("match --engine true --engine true", "gtp", "--hash", "1")
                        .out())
                .startsWith("? unknown command");
    }

    @Test
    void aStopEndsAFileAndTheSessionGoesOn() throws IOException {
        Path file = Files.writeString(folder.resolve("start"), Position.START.toString());
        assertThat(console("solve " + file + " --hash 1", "stop", "f5", "moves"))
                .isEqualTo("error: stopped\nf5\n");
    }

    private static List<String> options(CommandSpec command) {
        return Stream.concat(
                        command.optionsMap().keySet().stream(),
                        command.subcommands().values().stream().flatMap(sub -> options(sub.getCommandSpec()).stream()))
                .toList();
    }

    private static String console(String... lines) {
        return Run.withInput(String.join("\n", lines), "console", "-t", "1", "--hash", "1")
                .out();
    }
}
