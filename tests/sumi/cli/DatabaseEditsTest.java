package sumi.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sumi.database.Libraries;
import sumi.game.Game;
import sumi.game.format.GameFormat;

final class DatabaseEditsTest {
    /** Written by 0b8901c. */
    private static final Path VERSION_1 = Path.of("tests/resources/database/version-1.db");

    @TempDir
    Path folder;

    @Test
    void addingAWthorFileAgainFillsInItsNames() throws IOException {
        String games = wthor();
        assertThat(db("add", games).err()).contains("has no WTH.JOU beside it", "has no WTH.TRN beside it");
        names("WTH.TRN", 26, "Mondial");
        names("WTH.JOU", 20, "Ann", "Bob");
        Run older = db("add", games);
        assertThat(older.err()).contains("WTH.JOU is too short or too old for").doesNotContain("has no");
        assertThat(older.out()).isEqualTo("Added 1 game; filled in the names of 2. The database holds 3.\n");
        names("WTH.JOU", 20, "Ann", "Bob", "Cy");
        assertThat(db("add", games))
                .isEqualTo(new Run(
                        0,
                        "Added 0 games; filled in the names of 2; skipped 1 duplicate. The database holds 3.\n",
                        ""));
        assertThat(numbers("--player=cy", "--event=mondial")).containsExactly(2, 1);

        Files.delete(folder.resolve("WTH.JOU"));
        assertThat(db("add", games).out()).startsWith("Added 0 games; skipped 3 duplicates.");
        assertThat(numbers("--player=ann")).containsExactly(3, 1);
    }

    @Test
    void aNameThatItsFileCutsShortIsFilledInLater() throws IOException {
        String games = wthor();
        Path names = names("WTH.JOU", 20, "Ann", "Bob", "Cyril");
        Files.write(names, Arrays.copyOf(Files.readAllBytes(names), 16 + 2 * 20 + 3));
        db("add", games);
        names("WTH.JOU", 20, "Ann", "Bob", "Cyril");
        assertThat(db("add", games).out()).contains("filled in the names of 2", "holds 3.");
    }

    @Test
    void aGameRemovedByNumberIsPrintedAndItsNumberIsNotUsedAgain() {
        Libraries.add(database(), Libraries.club());
        assertThat(db("remove", "1", "9").err()).contains("has no game 9");
        List<String> lines = db("remove", "4", "2").out().lines().toList();
        assertThat(lines.getLast()).isEqualTo("Removed 2 games. The database holds 2.");
        assertThat(numbers()).containsExactly(3, 1);
        assertThat(db("moves", "f5d6c3d3c4", "--json").out()).startsWith("{\"games\":2,");
        assertThat(db("games", "--game", "4").err()).contains("has no game 4: it was removed");
        assertThat(db("merge", "Bobby", "Bob").err()).contains("no player is called 'Bobby'");

        Run.withInput(
                lines.get(0) + "\n" + lines.get(1),
                "db",
                "add",
                "-",
                "--db",
                database().toString());
        assertThat(numbers()).containsExactly(3, 6, 1, 5);
        assertThat(numbers("--player=bobby")).containsExactly(6);
    }

    @Test
    void aFilterRemovesOnlyWithForce() {
        Libraries.add(database(), Libraries.club());
        Run refused = db("remove", "--event", "paris");
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains("would remove 2 of 4 games", "--force");
        for (Run run : List.of(
                db("remove", "--force"), db("remove", "--player= ,", "--force"), db("remove", "1", "--since=2000"))) {
            assertThat(run.err()).contains("either the games' numbers or a filter");
        }
        assertThat(numbers()).hasSize(4);
        assertThat(db("remove", "--event", "paris", "--force", "--json").out()).contains("\"removed\":2,\"games\":2");
        assertThat(numbers()).containsExactly(3, 4);
    }

    @Test
    void aMergeJoinsTwoSpellingsForLaterImportsToo() {
        List<Game> games = List.of(
                Libraries.game("f5d6", "Tastet Marc", "Bob", "", "2001", 2),
                Libraries.game("f5d6", "M. Tastet", "Bob", "", "2001", 2),
                Libraries.game("f5f6", "Bob", "M. Tastet", "", "2002", 2),
                Libraries.game("f5f4", "Marc Tastet", "Cy", "", "2003", 2));
        Libraries.add(database(), games);
        assertThat(db("merge", "tastet", "Bob").err()).contains("no player is called 'tastet'");
        assertThat(db("merge", "M. Tastet", "Bob").err()).contains("met in game 2");
        assertThat(db("merge", "m. tastet", "tastet marc").out())
                .isEqualTo("Gave 2 games to Tastet Marc; removed 1 duplicate. The database holds 3.\n");
        assertThat(numbers("--player=tastet marc")).containsExactly(3, 1);
        db("merge", "Tastet Marc", "Marc Tastet");
        assertThat(Libraries.add(database(), games)).isZero();
        assertThat(db("games").out()).doesNotContain("M. Tastet", "Tastet Marc");
    }

    @ParameterizedTest
    @CsvSource({
        "Søren,soren",
        "Paweł,pawel",
        "Weiß,WEISS",
        "Işık,isik",
        "İlker,ilker",
        "Đorđe,dorde",
        "Kjær,kjaer",
        "Soren,SØREN"
    })
    void aNameIsFoundInPlainLetters(String name, String typed) {
        Libraries.add(
                database(),
                List.of(Libraries.game("f5", name, "", "", "", 2), Libraries.game("f5", "Zoé", "", "", "", 2)));
        assertThat(numbers("--player", typed)).containsExactly(1);
    }

    @Test
    void version1IsQueriedAsItIsAndMigratedWholeByAChange() throws IOException {
        Files.copy(VERSION_1, database());
        String games = db("games", "--json").out();
        String moves = db("moves", "--json").out();
        assertThat(games).hasLineCount(3).contains("\"black\":\"S\\u00F8ren Wei\\u00DF\"", "\"transcript\":\"f5d6c3\"");
        assertThat(numbers("--player=soren weiss")).containsExactly(1);
        String export = db("games", "--to", "ggf").out();
        assertThat(database()).hasSameBinaryContentAs(VERSION_1);

        assertThat(add(export)).startsWith("Added 0 games; skipped 3 duplicates.");
        assertThat(db("games", "--json").out()).isEqualTo(games);
        assertThat(db("moves", "--json").out()).isEqualTo(moves);
        assertThat(add(GameFormat.GGF.write(Libraries.game("f5", "Soren Weiss", "Cy", "", "1999", 16))))
                .contains("filled in the names of 1");
        assertThat(numbers("--player=søren")).containsExactly(1, 2);
    }

    /** Ann and Cy, Bob and Cy, and then Ann and Bob with the moves of the first. */
    private String wthor() throws IOException {
        int[][] games = {{0, 2, 64}, {1, 2, 66}, {0, 1, 64}};
        ByteBuffer bytes = ByteBuffer.allocate(16 + 68 * games.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.put(0, (byte) 20).putInt(4, games.length).putShort(10, (short) 1999);
        for (int i = 0; i < games.length; i++) {
            bytes.position(16 + 68 * i + 2).putShort((short) games[i][0]).putShort((short) games[i][1]);
            bytes.put(new byte[] {40, 40, 56, (byte) games[i][2]});
        }
        return Files.write(folder.resolve("WTH_1999.wtb"), bytes.array()).toString();
    }

    private Path names(String file, int width, String... names) throws IOException {
        StringBuilder text = new StringBuilder("\0".repeat(16));
        for (String name : names) {
            text.append(name).repeat('\0', width - name.length());
        }
        return Files.writeString(folder.resolve(file), text, ISO_8859_1);
    }

    private String add(String games) {
        return Run.withInput(games, "db", "add", "-", "--db", database().toString())
                .out();
    }

    private List<Integer> numbers(String... filter) {
        return db(Stream.concat(Stream.of("games", "--json"), Stream.of(filter)).toArray(String[]::new))
                .out()
                .lines()
                .map(line -> Integer.valueOf(line.split("[:,]", 3)[1]))
                .toList();
    }

    private Path database() {
        return folder.resolve("games.db");
    }

    private Run db(String... arguments) {
        return Run.sumi(Stream.of(
                        List.of("db"),
                        List.of(arguments),
                        List.of("--db", database().toString()))
                .flatMap(List::stream)
                .toArray(String[]::new));
    }
}
