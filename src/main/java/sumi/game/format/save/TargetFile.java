package sumi.game.format.save;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import sumi.game.GameTree;
import sumi.game.format.FileRecord;
import sumi.game.format.GameFormat;
import sumi.game.format.GameSpan;
import sumi.game.format.ParsedGameReader;
import sumi.game.format.syntax.ParsedGame;
import sumi.io.AtomicFile;
import sumi.io.BadInputException;
import sumi.io.FileErrors;
import sumi.io.Input;
import sumi.io.Overwrite;

/** A file that games are about to be written to, as it is at the start of that. */
final class TargetFile {
    /** White space and byte-order marks, in any encoding. */
    private static final Pattern BLANK = Pattern.compile("[\\s\\x00\\x1A\\xEF\\xBB\\xBF\\xFE\\xFF]*+");

    /** Letters in a row that neither a move nor a board has. */
    private static final Pattern WORD = Pattern.compile("(?i)[\\p{L}&&[^xobw]]{3}");

    private static final int SAMPLE_BYTES = 4096;

    private final Path path;
    private final List<Object> stamp;

    /** A game of the file, sound or not. */
    record Entry(FileRecord<ParsedGame> record, Optional<GameSpan> span) {
        boolean holds(GameTree game) {
            return treeOf(record).filter(game::equals).isPresent();
        }
    }

    /** @param hasMore whether the file holds anything but sound games in text */
    record Contents(long games, boolean hasMore) {}

    TargetFile(Path path) {
        AtomicFile.requireWritable(path);
        this.path = path;
        this.stamp = currentStamp();
    }

    /** Nothing for a bad game. */
    static Optional<GameTree> treeOf(FileRecord<ParsedGame> record) {
        try {
            return Optional.of(record.get().tree());
        } catch (BadInputException _) {
            return Optional.empty();
        }
    }

    Path path() {
        return path;
    }

    /** Goes through the games, with no more than one in memory. */
    Contents scan(Consumer<Entry> action) {
        if (!Files.isRegularFile(path)) {
            return new Contents(0, false);
        }
        try (ParsedGameReader reader = new ParsedGameReader(Input.open(path));
                FileChannel file = FileChannel.open(path)) {
            long games = 0;
            long end = 0;
            boolean hasMore = false;
            for (FileRecord<ParsedGame> record : reader) {
                boolean isSound = record instanceof FileRecord.Good;
                Optional<GameSpan> span = reader.span().filter(_ -> isSound);
                action.accept(new Entry(record, span));
                games += isSound ? 1 : 0;
                hasMore |= span.isEmpty() && !reader.foundNone();
                if (span.isPresent()) {
                    hasMore = hasMore || !isBlank(file, end, span.get().start()) || hasWords(file, span.get());
                    end = span.get().end();
                }
            }
            return new Contents(games, hasMore || !isBlank(file, end, file.size()));
        } catch (IOException e) {
            throw FileErrors.reading(path.toString(), e);
        }
    }

    /** Asks before these games of the file go, and anything in it that is not a game. */
    void confirmLoss(long lostGames, Contents contents, Overwrite overwrite) {
        if (lostGames > 0) {
            String all = lostGames == 1 ? "its game" : "its " + lostGames + " games";
            overwrite.confirm("writing over " + path + " would lose "
                    + (lostGames == contents.games() ? all : lostGames + " of its " + contents.games() + " games"));
        } else if (contents.hasMore()) {
            overwrite.confirm(
                    contents.games() == 0
                            ? path + " is not a file of games, and all that it holds would be lost"
                            : "writing over " + path + " would lose what it holds besides games");
        }
    }

    /** Replaces the file if the draft passes the check, and returns whether it did. */
    boolean write(AtomicFile.WriteStep<OutputStream> content, Predicate<Path> check) {
        return AtomicFile.writeIf(path, content, draft -> {
            boolean passes = check.test(draft);
            if (!currentStamp().equals(stamp)) {
                throw new BadInputException(path + " changed during the save, and was left as it is; save again");
            }
            return passes;
        });
    }

    String text(GameSpan span) {
        return text(span.start(), span.end(), span.charset());
    }

    /** The first that the file has. */
    String lineEnd(Charset charset) {
        return Pattern.compile("\r\n?|\n")
                .matcher(text(0, 16L * SAMPLE_BYTES, charset))
                .results()
                .map(MatchResult::group)
                .findFirst()
                .orElse("\n");
    }

    private String text(long start, long end, Charset charset) {
        try (FileChannel file = FileChannel.open(path)) {
            return read(file, start, end, charset);
        } catch (IOException e) {
            throw FileErrors.reading(path.toString(), e);
        }
    }

    private static boolean isBlank(FileChannel file, long start, long end) throws IOException {
        return end - start <= SAMPLE_BYTES
                && BLANK.matcher(read(file, start, end, StandardCharsets.ISO_8859_1))
                        .matches();
    }

    private static boolean hasWords(FileChannel file, GameSpan span) throws IOException {
        return span.format() == GameFormat.TRANSCRIPT
                && WORD.matcher(read(file, span.start(), span.end(), span.charset()))
                        .find();
    }

    private static String read(FileChannel file, long start, long end, Charset charset) throws IOException {
        int length = Math.clamp(end - start, 0, Integer.MAX_VALUE);
        return new String(Channels.newInputStream(file.position(start)).readNBytes(length), charset);
    }

    private List<Object> currentStamp() {
        try {
            BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
            return List.of(file.size(), file.lastModifiedTime(), String.valueOf(file.fileKey()));
        } catch (IOException _) {
            return List.of();
        }
    }
}
