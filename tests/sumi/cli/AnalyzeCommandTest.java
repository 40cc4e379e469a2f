package sumi.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sumi.board.Position;
import sumi.game.Game;
import sumi.game.GameInfo;
import sumi.game.Games;
import sumi.game.Result;
import sumi.game.format.GameFormat;
import sumi.game.format.GameReader;

class AnalyzeCommandTest {
    private static final String QUICK = " -l 1 --exact 6 -t 1 --no-book";

    @TempDir
    Path folder;

    /** In game 3, Zoé has a wipe-out in one move, plays another, and loses on time. */
    @BeforeEach
    void writeTheClubsGames() throws IOException {
        Game missed = GameReader.parse("d3c3b3d2e1d6d7e3f2");
        List<Game> games = List.of(
                Games.playedOut(Position.START, 1, 60).withInfo(GameInfo.of("Dupré Zoé", "Bob", "Open", "2020.03.01")),
                Games.playedOut(Position.START, 2, 60).withInfo(GameInfo.of("Bobby", "ZOE DUPRE", "Club", "2021")),
                missed.withInfo(GameInfo.of("Dupré Zoé", "Bob", "Club", "2021.05.06")
                        .withResult(new Result(-1, Result.Ending.TIMEOUT))),
                GameReader.parse(Games.WIPE_OUT).withInfo(GameInfo.of("Bob", "Bobby", "Club", "2022")));
        Files.writeString(
                folder.resolve("club.pgn"),
                games.stream().map(GameFormat.PGN::write).collect(joining("\n")));
    }

    @Test
    void aPlayersLastLineAddsUpTheirGamesUnderEitherSpelling() {
        List<String> lines = run("analyze @club.pgn --player zoe --json" + QUICK)
                .out()
                .lines()
                .toList();
        assertThat(lines).hasSize(4);
        String summary = lines.getLast().replaceFirst("\"trend\".*", "");
        assertThat(summary).startsWith("{\"player\":\"Dupré Zoé\",\"games\":3,".replace("é", "\\u00E9"));
        assertThat(summary).containsSubsequence("\"phase\":\"opening\"", "\"midgame\"", "\"ending\"");
        for (String key : List.of("moves", "loss")) {
            double inGames =
                    numbers(key, lines.get(0).replaceFirst(".*\"totals\"", "")).get(0)
                            + numbers(key, lines.get(1).replaceFirst(".*\"totals\"", ""))
                                    .get(1)
                            + numbers(key, lines.get(2).replaceFirst(".*\"totals\"", ""))
                                    .get(0);
            List<Double> sums = numbers(key, summary);
            assertThat(sums.getFirst())
                    .isPositive()
                    .isCloseTo(inGames, within(0.001))
                    .isCloseTo(sums.get(1) + sums.get(2) + sums.get(3), within(0.001));
        }
        assertThat(lines.getLast()).containsSubsequence("\"period\":\"2020\",\"games\":1", "\"2021\",\"games\":2");
    }

    @Test
    void namesTheMoveThatThrewAWinAway() {
        assertThat(run("analyze @club.pgn --player zoe --event club --color black" + QUICK)
                        .out())
                .contains("1 game, 0 won, 0 drawn, 1 lost", "Won games thrown away: 1 of 1")
                .containsPattern("\n +3 +9 +f2 +\\S+ +f4 +\\+64\\S* +lost +Bob\n");
    }

    @Test
    void theDatabaseGivesTheSameAsTheFile() {
        run("db add @club.pgn --db @games.db");
        for (String filter : List.of("", " --limit 2", " --since 2021", " --color white")) {
            String command = " --player zoe" + filter + QUICK;
            Run fromFile = run("analyze @club.pgn" + command);
            assertThat(fromFile.status()).isZero();
            assertThat(run("analyze --db @games.db" + command).out())
                    .isEqualToIgnoringCase(fromFile.out().replace("ZOE DUPRE:", "Dupré Zoé:"));
        }
    }

    @Test
    void aSavedReviewOpensWithoutASearchUntilOneIsAskedFor() {
        String made = run("analyze @club.pgn --json --save @kept.sgf" + QUICK).out();
        assertThat(run("analyze @kept.sgf --json").out().replaceAll("\"date\":\"[^\"]*\"", ""))
                .isEqualTo(made.replace("\"saved\":false", "\"saved\":true").replaceAll("\"date\":\"[^\"]*\"", ""));
        assertThat(run("analyze @kept.sgf --json --save @kept.sgf" + QUICK).out())
                .doesNotContain("\"saved\":true");
        assertThat(run("analyze @club.pgn --save @kept.sgf --skip 2" + QUICK).status())
                .isZero();
    }

    @Test
    void savingIntoTheSourceChangesOnlyTheReviewedGames() throws IOException {
        Path file = folder.resolve("club.pgn");
        String before = Files.readString(file);
        assertThat(run("analyze @club.pgn --game 3 --save @club.pgn" + QUICK).status())
                .isZero();
        assertThat(Files.readString(file))
                .startsWith(before.substring(0, before.indexOf("2021.05.06")))
                .endsWith(before.substring(before.lastIndexOf("[Event")))
                .contains("[%sumi 1 ");
        assertThat(run("analyze @club.pgn --game 3").out()).contains("was saved with the game");
    }

    @Test
    void aSessionSavesItsReviewWithTheGame() {
        String commands = "mode none\nf5d6c3\nanalyze -l 1\nsave " + folder.resolve("own.pgn") + "\n";
        Run.withInput(commands, "console", "--hash", "1", "-t", "1");
        assertThat(run("analyze @own.pgn").out()).contains("was saved with the game", "for the side that moves");
    }

    @Test
    void aHintSaysWhoseScoreItIsAndShowsAnExactLineToItsEnd() {
        Game game = Games.playedOut(Position.START, 1, 60).atEmpties(20).orElseThrow();
        String out = Run.withInput(
                        "mode none\n" + game.transcript() + "\nhint 1 --level 10\n",
                        "console",
                        "--hash",
                        "4",
                        "-t",
                        "1")
                .out();
        String line = out.substring(
                out.indexOf(" exact ") + 7,
                out.indexOf("Scores for " + game.position().toMove()));
        assertThat(GameReader.parse(game.transcript() + " " + line.replace('\n', ' '))
                        .position()
                        .isOver())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            @club.pgn --player bo                     | 'bo' fits 2 players: Bob; Bobby
            @club.pgn --player eve                    | no player's name has 'eve' in it
            @club.pgn --player zoe --since 2030       | has no such games
            @club.pgn --since 2020                    | --since needs --player
            @club.pgn --player zoe --db @games.db     | --db cannot go with a FILE
            --player zoe --db @games.db               | there is no game database
            @club.pgn --save @out.ggf                 | only .sgf and .pgn
            @club.pgn @club.pgn --game 1 --save @club.pgn | would lose 3 of its 4 games
            """)
    void refusesBeforeAnyWork(String arguments, String message) {
        Run refused = run("analyze " + arguments + QUICK);
        assertThat(refused.err()).contains(message);
        assertThat(refused).extracting(Run::status, Run::out).containsExactly(2, "");
    }

    @Test
    void aPlayersOpeningIsNamedByTheUsualOrderOfMoves() {
        String games = Stream.of("f5d6c3d3c4 2001", "d3c5f6f5e6 2002", "f5d6c4d3c3 2003")
                .map(text -> GameReader.parse(text.substring(0, 10))
                        .withInfo(GameInfo.of("Ann", "Bob", "", text.substring(11))))
                .map(GameFormat.GGF::write)
                .collect(joining("\n"));
        Run.withInput(games, "db", "add", "-", "--db", folder.resolve("ann.db").toString());
        assertThat(run("db player ann --db @ann.db -l 1 -t 1 --hash 1").out())
                .containsPattern("Tiger +3 .* f5d6c3d3c4\n");
    }

    private static List<Double> numbers(String key, String json) {
        return Pattern.compile("\"" + key + "\":([\\d.]+)")
                .matcher(json)
                .results()
                .map(found -> Double.valueOf(found.group(1)))
                .toList();
    }

    /** A word that starts with {@code @} is a file in the test's folder. */
    private Run run(String command) {
        return Run.sumi(Stream.of(command.split(" +", 0))
                .map(word ->
                        word.startsWith("@") ? folder.resolve(word.substring(1)).toString() : word)
                .toArray(String[]::new));
    }
}
