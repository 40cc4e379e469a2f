package sumi.database;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sumi.board.Color;
import sumi.board.Position;
import sumi.board.Symmetry;
import sumi.game.Game;
import sumi.game.GameInfo;
import sumi.game.format.GameFormat;
import sumi.render.RecordingReporter;

final class GameImportTest {
    @TempDir
    Path folder;

    private final RecordingReporter reporter = new RecordingReporter();

    @Test
    void aGameIsStoredOnceWhateverItsFormatOrTurn() throws IOException {
        Game game = Libraries.club().getFirst();
        Game turned =
                game.turned(Symmetry.HALF_TURN).withInfo(GameInfo.of("DUPRE, Zoe", "bob", "Paris Open", "2020-3-1"));
        write("a.pgn", GameFormat.PGN.write(game));
        write("deeper/b.sgf", GameFormat.SGF.write(game));
        write("deeper/c.ggf", GameFormat.GGF.write(turned));
        write("rematch.ggf", GameFormat.GGF.write(game.withInfo(game.info().withName(Color.WHITE, "Cy"))));
        assertThat(add(folder)).isEqualTo(new GameImport.Summary(2, 2, 0, 0, 2, true));
        assertThat(add(folder)).isEqualTo(new GameImport.Summary(0, 4, 0, 0, 2, true));
        assertThat(reporter.replies()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "2003.12.15_13:24:03.MST,2003.12.15_18:01:59.MST",
        "1071494643,1071499999",
        "15 Dec 2003 9:05,15 Dec 2003 9:30"
    })
    void aGameIsOneWithItsConvertedCopiesButNotWithARepeatThatDay(String date, String later) throws IOException {
        Game game = Libraries.game("f5d6c3", "Ann", "Bob", "GGS/os", date, 4);
        Game repeat = Libraries.game("f5d6c3", "Ann", "Bob", "GGS/os", later, 4);
        Path pgn = write("a.pgn", GameFormat.PGN.write(game));
        Path sgf = write("b.sgf", GameFormat.SGF.write(game));
        Path ggf = write("c.ggf", GameFormat.GGF.write(game));
        Path both = write("d.ggf", GameFormat.GGF.write(repeat) + GameFormat.GGF.write(game));
        assertThat(add(ggf, pgn, sgf).games()).isEqualTo(1);
        assertThat(add(both).games()).isEqualTo(2);

        Files.delete(database());
        assertThat(add(pgn, both).games()).isEqualTo(2);
        assertThat(add(pgn, sgf, ggf, both).games()).isEqualTo(2);
    }

    @Test
    void aDatabaseOfVersion1FindsTheConvertedCopyOfAGameWithATime() throws IOException {
        Files.copy(Path.of("tests/resources/database/version-1.db"), database());
        Game game;
        try (SqliteFile file = SqliteFile.open(database())) {
            file.update("UPDATE game SET date = '2003.12.15_13:24:03.MST' WHERE id = 1");
            game = new GameTable(file).read(1);
        }
        assertThat(add(write("a.pgn", GameFormat.PGN.write(game)), write("b.ggf", GameFormat.GGF.write(game))))
                .isEqualTo(new GameImport.Summary(0, 2, 0, 0, 3, true));
    }

    @Test
    void aBadGameIsReportedByFileAndNumberAndOtherFilesAreSkipped() throws IOException {
        write("games.txt", "f5a1\nf5d6c3\n" + Position.START + "\n");
        write("README.txt", "Our club's games.");
        write("logo.png", "\0\1\2");
        write(".hidden", "f5f4");
        assertThat(add(folder, folder.resolve("missing"))).isEqualTo(new GameImport.Summary(1, 0, 0, 3, 1, true));
        assertThat(faults())
                .contains("games.txt, game 1 (line 1): move 2: illegal move a1")
                .contains("games.txt, game 3 (line 3): it has no moves")
                .contains("missing: no such file");
        assertThat(reporter.replies().toString()).contains("skipped", "README.txt", "logo.png");
    }

    @Test
    void aZippedWthorFileFindsItsNamesInTheZipOrBesideIt() throws IOException {
        ByteBuffer games = ByteBuffer.allocate(16 + 68).order(ByteOrder.LITTLE_ENDIAN);
        games.put(0, (byte) 20)
                .putInt(4, 1)
                .putShort(10, (short) 1999)
                .put(16 + 6, (byte) 40)
                .put(16 + 8, (byte) 56);
        write("WTH.TRN", "\0".repeat(16) + "Mondial\0");
        Path zip = zip(Map.of(
                "année/WTH_1999.wtb",
                games.array(),
                "année/WTH.JOU",
                ("\0".repeat(16) + "Zoé\0").getBytes(ISO_8859_1)));
        assertThat(add(zip).added()).isEqualTo(1);
        try (GameDatabase database = GameDatabase.open(database())) {
            assertThat(database.game(1).game()).isEqualTo(Libraries.game("f5", "Zoé", "Zoé", "Mondial", "1999", 16));
        }
    }

    @Test
    void aZipThatIsTooLargeOrUnderstatesItsSizeIsRefused() throws IOException {
        Path zip = zip(Map.of("a.txt", "f5d6\n".repeat(1000).getBytes(ISO_8859_1)));
        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(zip)).order(ByteOrder.LITTLE_ENDIAN);
        int declaredSize = new String(bytes.array(), ISO_8859_1).indexOf("PK\1\2") + 24;
        Files.write(zip, bytes.putInt(declaredSize, 1 << 30).array());
        assertThat(add(zip).added()).isZero();
        Files.write(zip, bytes.putInt(declaredSize, 10).array());
        assertThat(add(zip).added()).isZero();
        assertThat(faults()).contains("games.zip unpacks to 1,024 MiB; the limit is", "a.txt: the zip is damaged");
    }

    @Test
    void aStoppedImportKeepsWhatItReadAndTheNextFinishes() throws IOException {
        Path file = write("games.txt", "f5d6c3\nf5f6e6\nf5f4e3\n");
        AtomicInteger asked = new AtomicInteger();
        GameImport.Summary stopped = GameImport.run(
                database(),
                List.of(file.toString()),
                InputStream::nullInputStream,
                reporter,
                () -> asked.incrementAndGet() > 1);
        assertThat(stopped).isEqualTo(new GameImport.Summary(1, 0, 0, 0, 1, false));
        assertThat(add(file)).isEqualTo(new GameImport.Summary(2, 1, 0, 0, 3, true));
    }

    /** A copy of the files in the middle of a transaction is what a kill would leave. */
    @Test
    void aHalfWrittenTransactionIsTakenBack() throws IOException {
        Libraries.add(database(), Libraries.club());
        Path killed = folder.resolve("killed");
        try (SqliteFile file = SqliteFile.open(database())) {
            file.update("PRAGMA cache_size = 1");
            file.update("BEGIN IMMEDIATE");
            file.update("UPDATE position_bucket SET bytes = zeroblob(9000)");
            Files.copy(database(), killed);
            Files.copy(Path.of(database() + "-journal"), folder.resolve("killed-journal"));
        }
        assertThat(Files.mismatch(killed, database())).isNotNegative();
        try (GameDatabase database = GameDatabase.open(killed)) {
            assertThat(database.moves(Position.START, GameFilter.ALL).games()).isEqualTo(4);
        }
    }

    @Test
    void aFileThatAKilledImportLeftEmptyHasNoGames() throws IOException {
        try (GameDatabase database = GameDatabase.open(Files.createFile(database()))) {
            assertThat(database.moves(Position.START, GameFilter.ALL).games()).isZero();
        }
        assertThat(database()).isEmptyFile();
    }

    @Test
    void importsAtTheSameTimeStoreEachGameOnce() {
        List<CompletableFuture<Integer>> imports = Stream.generate(() -> CompletableFuture.supplyAsync(
                        () -> Libraries.add(database(), Libraries.club()), Thread.ofPlatform()::start))
                .limit(4)
                .toList();
        assertThat(imports.stream().map(CompletableFuture::join)).containsExactlyInAnyOrder(4, 0, 0, 0);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "PRAGMA user_version = 3|was written by a newer Sumi",
                "PRAGMA application_id = 0|is another program's database",
                "DROP TABLE fact_block|is damaged",
                "UPDATE position_bucket SET bytes = zeroblob(8)|is damaged"
            })
    void aChangedDatabaseIsRefusedByNameAndLeftUntouched(String change, String message) throws IOException {
        Libraries.add(database(), Libraries.club());
        try (SqliteFile file = SqliteFile.open(database())) {
            file.update(change);
        }
        assertRefused(message);
    }

    @Test
    void soIsOneThatIsCutShortOrNoDatabaseAtAll() throws IOException {
        Libraries.add(database(), Libraries.club());
        Files.write(database(), Arrays.copyOf(Files.readAllBytes(database()), 3 * 4096));
        assertRefused("is damaged");
        Files.writeString(database(), "f5d6c3\n");
        assertRefused("is not a game database");
    }

    @ParameterizedTest
    @CsvSource({"2023,2023", "2023.??.??,2023", "5/1/1998,1998", "20230105,2023", "947375357,2000", "????.??.??,0"})
    void yearsAreReadFromAnyDate(String date, int year) {
        assertThat(GameDates.year(date)).isEqualTo(year);
    }

    /** These numbers are in users' files. */
    @Test
    void hashesStayAsTheSchemaHasThem() {
        PreparedGame game = PreparedGame.of(Libraries.club().getFirst(), true);
        assertThat(new long[] {game.fingerprint(), game.entries()[3]})
                .containsExactly(5530967019350051509L, 3825650154531912619L);
    }

    private void assertRefused(String message) throws IOException {
        byte[] before = Files.readAllBytes(database());
        Path games = write("new.txt", "f5f4");
        assertThatThrownBy(() -> add(games)).hasMessageStartingWith(database() + " " + message);
        assertThatThrownBy(() -> {
                    try (GameDatabase database = GameDatabase.open(database())) {
                        database.moves(Position.START, GameFilter.ALL);
                    }
                })
                .hasMessageStartingWith(database() + " " + message);
        assertThat(database()).hasBinaryContent(before);
    }

    /** In the folder that is imported, and with a name that a URL would misread. */
    private Path database() {
        return folder.resolve("my #1 100% games.db");
    }

    private GameImport.Summary add(Path... sources) {
        List<String> names = Stream.of(sources).map(Path::toString).toList();
        return GameImport.run(database(), names, InputStream::nullInputStream, reporter, () -> false);
    }

    private String faults() {
        return reporter.faults().toString();
    }

    private Path write(String name, String text) throws IOException {
        Path path = folder.resolve(name);
        Files.createDirectories(path.getParent());
        return Files.writeString(path, text);
    }

    /** With names as Windows writes them. */
    private Path zip(Map<String, byte[]> files) throws IOException {
        Path path = folder.resolve("games.zip");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(path), Charset.forName("IBM437"))) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        return path;
    }
}
