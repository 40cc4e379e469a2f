package sumi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sumi.database.Libraries;
import sumi.game.format.GameFormat;

final class DatabaseCommandTest {
    @TempDir
    Path folder;

    @BeforeEach
    void addTheClubsGames() {
        String games = Libraries.club().stream().map(GameFormat.GGF::write).collect(Collectors.joining("\n"));
        assertThat(Run.withInput(games, "db", "add", "-", "--json", "--db", database()))
                .isEqualTo(new Run(
                        0, "{\"added\":4,\"duplicates\":0,\"bad\":0,\"games\":4,\"complete\":true,\"named\":0}\n", ""));
    }

    @Test
    void movesAreThoseOfTheBoardAsItWasAsked() {
        assertThat(db("moves", "--json").out())
                .startsWith(
                        "{\"games\":4,\"moves\":[{\"move\":\"f5\",\"games\":4,\"wins\":2,\"draws\":1,\"losses\":1,");
        assertThat(db("moves", "f5d6c3d3c4").out())
                .containsPattern(
                        "Tiger: 3 games, White to move\n.*\nf4 +2 +0 +1 +1 +25%\nb3 +1 +1 +0 +0 +100% +Aubrey");
        assertThat(db("moves", "e6 f4 c3 c4 d3").out()).containsPattern("\nd6 +2 .*\nc2 +1 ");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "--limit=9|3 2 1 4",
                "--limit=1|3",
                "--player=ZOE DUPRE|3 2 1",
                "--player=%|4",
                "--player='); DROP|4",
                "--event=paris|2 1",
                "--since=2021|3 2",
                "--until=2020|1",
                "--game=2|2",
                "f5d6c3|2 1"
            })
    void gamesAreFilteredAndTheLatestComeFirst(String argument, String numbers) {
        assertThat(db("games", argument, "--json").out().lines().map(line -> line.split("[:,]", 3)[1]))
                .containsExactly(numbers.split(" ", 0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"pgn", "sgf", "ggf"})
    void anExportHoldsTheSameGames(String format) {
        Path file = folder.resolve("out." + format);
        assertThat(db("games", "--save", file.toString()).out()).startsWith("Saved 4 games");
        assertThat(file).hasContent(db("games", "--to", format).out());
        assertThat(db("add", file.toString()).out()).startsWith("Added 0 games; skipped 4 duplicates.");
    }

    @Test
    void anExportNeverReplacesTheDatabase() {
        assertThat(db("games", "--save", database()).err()).contains("would overwrite the database");
        assertThat(db("moves").out()).contains("4 games");
    }

    @Test
    void aReportHasTheOpeningsAndTheDeparturesOfEachColour() {
        for (String year : List.of("2001", "2002")) {
            Libraries.add(Path.of(database()), List.of(Libraries.game("f5f4e3", "Cy", "Dupré Zoé", "", year, 8)));
        }
        assertThat(db("player", "zoe", "-t", "1", "--hash", "1", "-l", "2", "--limit", "2")
                        .out())
                .containsPattern("(?s)Dupré Zoé as Black.*\nAubrey +1 +0 +0 +1 +0%.*Dupré Zoé as White")
                .containsPattern("\nParallel +2 +0 +0 +2 +0% +f5f4\n")
                .containsPattern("\nf4 +[df]6 +\\d+\\.\\d\\d +book +2 +0% +f5\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "moves f5a1|illegal move a1",
                "moves --since 2020 --until 2000|the first year, 2020, is after the last, 2000",
                "moves --color black|a colour needs a player",
                "games --limit -1|--limit must be at least 0",
                "games --game 5|has no game 5",
                "player bo --hash 1|'bo' fits 2 players: Bob; Bobby",
                "player nobody --hash 1|no player's name has 'nobody' in it"
            })
    void badInputIsNamed(String arguments, String message) {
        Run run = db(arguments.split(" ", 0));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(message);
    }

    @Test
    void aQuestionMakesNoDatabase() {
        Path missing = folder.resolve("missing");
        assertThat(Run.sumi("db", "moves", "--db", missing.toString()).err())
                .contains("no game database at " + missing);
        assertThat(missing).doesNotExist();
    }

    @Test
    void aSessionAsksAboutItsOwnPositionAndOpensAGameTurnedToFit() {
        String out = session("console", "e6f4", "db moves @ --scores", "db games @", "db open 1 @", "redo", "moves");
        assertThat(out)
                .containsPattern("engine +book\nc3 +2 +1 +0 +1 +50% +[-+]\\d+\\.\\d\\d +[-+]\\d")
                .contains("3 games. 'db open N --db ")
                .contains("e6f4c3\n");
    }

    @Test
    void aProtocolGetsOneLineAndNoSearch() {
        assertThat(session("gtp", "play b f5", "db moves @", "db games @ --limit 2"))
                .contains("= {\"games\":4,\"moves\":[{\"move\":\"d6\",\"games\":3,")
                .containsPattern("= \\{\"count\":4,\"games\":\\[\\{\"number\":3,.*\"number\":2,.*}]}\n\n")
                .doesNotContain("score");
    }

    /** An {@code @} stands for the database's option. */
    private String session(String protocol, String... lines) {
        String input = String.join("\n", lines).replace("@", "--db '" + database() + "'");
        return Run.withInput(input + "\n", protocol, "-t", "1", "--hash", "1", "-l", "1")
                .out();
    }

    private String database() {
        return folder.resolve("games.db").toString();
    }

    private Run db(String... arguments) {
        return Run.sumi(Stream.of(List.of("db"), List.of(arguments), List.of("--db", database()))
                .flatMap(List::stream)
                .toArray(String[]::new));
    }
}
