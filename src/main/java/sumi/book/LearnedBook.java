package sumi.book;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sumi.board.Position;
import sumi.board.PositionKey;
import sumi.io.AtomicFile;
import sumi.io.BadInputException;
import sumi.io.UserFolders;
import sumi.io.WriteLock;
import sumi.search.Searcher;

/** The user's own book. Its file holds only what learning changed, and is laid over another book when read. */
public record LearnedBook(Path file) {
    /** The one in the platform's data folder. */
    public static LearnedBook ofUser() {
        return new LearnedBook(UserFolders.current().data().resolve("learned.book"));
    }

    public Book over(Book base) {
        Map<PositionKey, BookEntry> own = read();
        return own.isEmpty() ? base : base.with(own);
    }

    /** Adds a game at the level of {@code base}, and returns all that is now known, other engines' games included. */
    public Book learn(Book base, List<Position> game, Searcher searcher) {
        AtomicFile.createFolderOf(file);
        return WriteLock.holding(file, () -> {
            Map<PositionKey, BookEntry> own = read();
            Book before = base.with(own);
            Book after = new BookBuilder(List.of(searcher), base.level()).add(before, List.of(game));
            after.entries().forEach((key, entry) -> {
                if (!entry.equals(before.entries().get(key))) {
                    own.put(key, entry);
                }
            });
            BookFile.write(file, own);
            return after;
        });
    }

    /** The user never named this file, so a fault says how to get on without it. */
    private Map<PositionKey, BookEntry> read() {
        try {
            return Files.exists(file) ? BookFile.read(file) : new HashMap<>();
        } catch (BadInputException e) {
            throw new BadInputException(e.getMessage() + "; it holds the learned games: move it away to go on", e);
        }
    }
}
