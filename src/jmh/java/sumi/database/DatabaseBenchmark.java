package sumi.database;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import sumi.command.Request;
import sumi.protocol.ExtraCommand;
import sumi.protocol.Sessions;
import sumi.render.JsonLine;
import sumi.render.RecordingReporter;
import sumi.search.StopSignal;
import sumi.session.Session;

/** Importing and searching the folder of WTHOR files that {@code -p games=FOLDER} names, in a heap of 128 MB. */
@Fork(
        value = 1,
        jvmArgsAppend = {"-Xmx128m", "--enable-native-access=ALL-UNNAMED"})
public class DatabaseBenchmark {
    private static final int YEAR_OFFSET = 10;
    private static final int YEARS_BETWEEN_COPIES = 100;

    /** A scratch folder with copies of the games. Each copy is moved to other years, which makes its games new. */
    @State(Scope.Benchmark)
    public static class Library {
        @Param("")
        public String games;

        @Param({"1", "10"})
        public int copies;

        private Path folder;

        @Setup
        public void copyGames() throws IOException {
            if (games.isEmpty()) {
                throw new IllegalArgumentException("name a folder of WTHOR files with -p games=FOLDER");
            }
            folder = Files.createTempDirectory("sumi-benchmark");
            for (Path file : filesIn(Path.of(games))) {
                String name = file.getFileName().toString();
                if (name.toLowerCase(Locale.ROOT).endsWith(".wtb")) {
                    ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file)).order(ByteOrder.LITTLE_ENDIAN);
                    for (int copy = 0; copy < copies; copy++) {
                        Files.write(folder.resolve(copy + name), bytes.array());
                        bytes.putShort(YEAR_OFFSET, (short) (bytes.getShort(YEAR_OFFSET) + YEARS_BETWEEN_COPIES));
                    }
                } else {
                    Files.copy(file, folder.resolve(name));
                }
            }
        }

        @TearDown
        public void remove() throws IOException {
            System.out.println("The database took " + Files.size(database()) / 1_000_000 + " MB.");
            for (Path file : filesIn(folder)) {
                Files.delete(file);
            }
            Files.delete(folder);
        }

        Path database() {
            return folder.resolve("games.db");
        }

        GameImport.Summary add() {
            return GameImport.run(
                    database(),
                    List.of(folder.toString()),
                    InputStream::nullInputStream,
                    new RecordingReporter(),
                    () -> false);
        }

        private static List<Path> filesIn(Path folder) throws IOException {
            try (Stream<Path> files = Files.list(folder)) {
                return files.filter(Files::isRegularFile).toList();
            }
        }
    }

    /** A session whose database holds the games. */
    @State(Scope.Benchmark)
    public static class Asker {
        /** What follows {@code db moves}. Most names have an "a", so the last is the widest filter. */
        @Param({"", "f5d6c3d3c4f4c5b3c2e6", "--player tastet", "--player a --event a --since 1980"})
        public String question;

        private final Session session = Sessions.atLevel(1);

        @Setup
        public void fill(Library library) {
            library.add();
        }
    }

    @Benchmark
    @BenchmarkMode(Mode.SingleShotTime)
    @OutputTimeUnit(TimeUnit.SECONDS)
    @Warmup(iterations = 0)
    @Measurement(iterations = 1)
    public GameImport.Summary add(Library library) {
        GameImport.Summary summary = library.add();
        System.out.println(summary.describe());
        return summary;
    }

    /** From the command's text to its JSON. */
    @Benchmark
    @BenchmarkMode(Mode.SampleTime)
    @OutputTimeUnit(TimeUnit.MILLISECONDS)
    @Warmup(iterations = 1, time = 1)
    @Measurement(iterations = 1, time = 2)
    public String moves(Library library, Asker asker) {
        Request request = Request.of("db moves --db '" + library.database() + "' " + asker.question, new StopSignal());
        return JsonLine.text(ExtraCommand.run(request.verb(), request.arguments(), asker.session, request)
                .getFirst()::writeJson);
    }
}
