package sumi.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sumi.board.Position;
import sumi.game.Game;
import sumi.game.GameInfo;
import sumi.game.Games;
import sumi.game.format.GameFormat;
import sumi.game.format.GameReader;

/** Uses the page in Chromium, where that is installed. */
class ReviewPageTest {
    private static final String STUDY = """
            [Black "Ann"]
            [White "<i>Bob"]

            1. f5 d6 {<b>as prepared</b>} 2. c3 (2. c5 {sharper} f4 (2... b6) 3. e3) 2... d3 *

            """;

    /** Clicks as a user would, and notes what is shown after each step. */
    private static final String STEPS = """
            <script>
            const seen = [], note = text => seen.push(text);
            const board = () => [...$("board").querySelectorAll("rect")]
                .map(square => square.nextSibling?.getAttribute("class") ?? "-").join("");
            const click = text => [...$("list").querySelectorAll(".move")].find(move => move.textContent === text).click();
            note($("player-heading").textContent + " " + $("phases").querySelectorAll("g").length);
            note([...$("list").querySelectorAll(".comment")].map(comment => comment.textContent.trim()).join("|"));
            click("4. b6");
            note(board());
            click("3. c5");
            $("last").click();
            note(board());
            $("games").selectedIndex = 1;
            $("games").onchange();
            document.dispatchEvent(new KeyboardEvent("keydown", {key: "End"}));
            note(board());
            document.body.textContent = "\\n" + seen.join("\\n") + "\\n";
            </script>
            """;

    @Test
    void showsNotesAndPlaysThroughVariations(@TempDir Path folder) throws IOException, InterruptedException {
        Optional<Path> browser = Stream.of(System.getenv("PATH").split(File.pathSeparator, 0))
                .map(place -> Path.of(place, "chromium"))
                .filter(Files::isExecutable)
                .findFirst();
        assumeTrue(browser.isPresent(), "Chromium is not installed");
        Game whole = Games.playedOut(Position.START, 1, 60).withInfo(GameInfo.of("Cy", "Ann", "", ""));
        Path page = folder.resolve("page.html");
        String[] command = {"analyze", "-", "--player=ann", "-l1", "--exact=4", "-t1", "--html", page.toString()};
        assertThat(Run.withInput(STUDY + GameFormat.PGN.write(whole), command).status())
                .isZero();
        Files.writeString(page, STEPS, StandardOpenOption.APPEND);

        List<String> seen = textAfterScripts(browser.get(), page);
        assertThat(seen).anyMatch(line -> line.matches("Ann: 2 games, .* 3"));
        assertThat(seen)
                .containsSequence(
                        "&lt;b&gt;as prepared&lt;/b&gt;|sharper",
                        cells(GameReader.parse("f5d6c5b6")),
                        cells(GameReader.parse("f5d6c5f4e3")),
                        cells(whole));
    }

    private static List<String> textAfterScripts(Path browser, Path page) throws IOException, InterruptedException {
        Path dump = page.resolveSibling("dump.html");
        Process process = new ProcessBuilder(
                        browser.toString(),
                        "--headless",
                        // The sandbox cannot start in a container, and the page is the test's own.
                        "--no-sandbox",
                        "--disable-background-networking",
                        "--user-data-dir=" + page.resolveSibling("profile"),
                        "--dump-dom",
                        page.toUri().toString())
                .redirectOutput(dump.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            assertThat(process.waitFor(2, TimeUnit.MINUTES)).isTrue();
        } finally {
            process.destroy();
        }
        return Files.readAllLines(dump);
    }

    private static String cells(Game game) {
        return game.position().toString().substring(0, 64);
    }
}
