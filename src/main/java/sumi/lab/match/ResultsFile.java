package sumi.lab.match;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import sumi.io.BadInputException;
import sumi.io.FileErrors;
import sumi.io.Input;
import sumi.io.TextReader;

/** The file that a match saves each game to. It only ever grows by whole lines, and one run at a time may write it. */
public final class ResultsFile implements AutoCloseable {
    private static final int MAX_BYTES = 1 << 30;

    private final String name;
    private final FileChannel channel;
    private Optional<Standings> saved = Optional.empty();

    /** How many of the file's bytes to keep, and what must follow them before the next game. */
    private long keptBytes;

    private String pending = "";

    private ResultsFile(String name, FileChannel channel) {
        this.name = name;
        this.channel = channel;
    }

    /** The games of several runs of one match, each counted once. {@code -} is standard input. */
    public static Standings merge(List<String> files) {
        Standings merged = read(files.getFirst());
        for (String file : files.subList(1, files.size())) {
            Standings part = read(file);
            merged.header().requireSame(part.header(), file);
            part.games().forEach(merged::add);
        }
        return merged;
    }

    /** Adds these games to a results file, which may be new or hold others of the same match. */
    public static void save(Standings standings, Path path) {
        try (ResultsFile file = open(path)) {
            Standings present = file.resume(standings.header());
            standings.games().stream()
                    .filter(game -> !present.has(game.fixture()))
                    .forEach(file::append);
        }
    }

    /** Opens or creates the file, and changes nothing in it until a game is added. */
    static ResultsFile open(Path path) {
        try {
            ResultsFile file = new ResultsFile(path.toString(), FileChannel.open(path, CREATE, READ, WRITE));
            try {
                file.lock();
                file.load();
                return file;
            } catch (IOException | RuntimeException e) {
                file.close();
                throw e;
            }
        } catch (IOException e) {
            throw FileErrors.writing(path.toString(), e);
        }
    }

    /** A match that is resumed keeps its names and its seed. */
    Optional<MatchHeader> savedHeader() {
        return saved.map(Standings::header);
    }

    /** The saved games, which must be of this match. */
    Standings resume(MatchHeader header) {
        if (saved.isEmpty()) {
            pending = ResultsFormat.line(header);
            return new Standings(header);
        }
        header.requireSame(saved.get().header(), name);
        return saved.get();
    }

    /** Returns once the game is on the disk. */
    void append(PlayedGame game) {
        ByteBuffer bytes = UTF_8.encode(pending + ResultsFormat.line(game));
        try {
            channel.truncate(keptBytes);
            while (bytes.hasRemaining()) {
                keptBytes += channel.write(bytes, keptBytes);
            }
            channel.force(false);
            pending = "";
        } catch (IOException e) {
            throw FileErrors.writing(name, e);
        }
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw FileErrors.writing(name, e);
        }
    }

    private static Standings read(String file) {
        try (TextReader reader = TextReader.open(file)) {
            return ResultsFormat.read(reader, file)
                    .standings()
                    .orElseThrow(() -> new BadInputException(file + " holds no games"));
        }
    }

    private void lock() {
        try {
            if (channel.tryLock() != null) {
                return;
            }
        } catch (OverlappingFileLockException _) {
            // Held by this very process.
        } catch (IOException _) {
            // Some clusters' file systems have no locks, which is no reason not to play.
            return;
        }
        throw new BadInputException(name + " is in use by another match; give each run its own file");
    }

    /** Reads through the locked channel, because closing any other handle on the file would drop the lock. */
    private void load() throws IOException {
        if (channel.size() > MAX_BYTES) {
            throw new BadInputException(name + " is too large to be resumed");
        }
        byte[] bytes = Channels.newInputStream(channel).readNBytes((int) channel.size());
        ResultsFormat.Contents contents = ResultsFormat.read(new TextReader(Input.of(bytes)), name);
        saved = contents.standings();
        if (saved.isEmpty()) {
            return;
        }
        if (bytes[2] == 0 || bytes[3] == 0) {
            throw new BadInputException("cannot add to " + name + " in UTF-16: save it as UTF-8");
        }
        int end = contents.cutShort() ? startOfLastLine(bytes) : bytes.length;
        keptBytes = end;
        pending = bytes[end - 1] == '\n' ? "" : "\n";
    }

    private static int startOfLastLine(byte[] bytes) {
        int start = bytes.length;
        while (isLineEnd(bytes[start - 1])) {
            start--;
        }
        while (!isLineEnd(bytes[start - 1])) {
            start--;
        }
        return start;
    }

    private static boolean isLineEnd(byte b) {
        return b == '\n' || b == '\r';
    }
}
