package sumi.book;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import sumi.board.Position;
import sumi.book.build.BookBuilder;
import sumi.book.build.BookDraft;
import sumi.book.build.GameCounts;
import sumi.book.build.SearchCrew;
import sumi.book.entry.BookEntry;
import sumi.book.entry.Links;
import sumi.book.format.BookFiles;
import sumi.book.table.BookTable;
import sumi.book.table.Overlay;
import sumi.book.table.Scratch;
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
        return Files.exists(file) ? new Book(laidOver(base, read())) : base;
    }

    /** Adds a game at the level of {@code base}, and returns all that is now known, other engines' games included. */
    public Book learn(Book base, List<Position> game, Searcher searcher) {
        AtomicFile.createFolderOf(file);
        return WriteLock.holding(file, () -> {
            Overlay all = laidOver(base, Files.exists(file) ? read() : List.of());
            GameCounts counts = new GameCounts();
            counts.add(game);
            new BookBuilder(
                            all,
                            new SearchCrew(List.of(searcher)),
                            base.entries().level())
                    .add(counts);
            BookFiles.write(file, Scratch.MEMORY.sorted(all.changes().iterator()));
            return new Book(all);
        });
    }

    /**
     * The games may have been learned over another book, so their values are backed up anew. Where both have a
     * position, the deeper search counts, unless only the other one's leaf still holds.
     */
    private static Overlay laidOver(Book base, List<BookEntry> learned) {
        BookTable table = base.entries().flattened(Scratch.MEMORY);
        Overlay all = new Overlay(table);
        learned.forEach(all::put);
        for (BookEntry own : learned) {
            BookEntry given = table.stored(own.key()).orElse(own);
            BookEntry deeper = own.or(given);
            long links = Links.into(all::has, own.position());
            BookEntry chosen = Stream.of(deeper, own, given)
                    .filter(entry -> entry.isSettled(links))
                    .findFirst()
                    .orElse(deeper);
            all.put(all.revalued(chosen.withGames(deeper.games())));
        }
        return all;
    }

    /** The user never named this file, so a fault says how to get on without it. */
    private List<BookEntry> read() {
        try {
            return BookFiles.load(file, Scratch.MEMORY).stream()
                    .sorted(Comparator.comparing(BookEntry::key, BookDraft.LATEST_FIRST))
                    .toList();
        } catch (BadInputException e) {
            throw new BadInputException(e.getMessage() + "; it holds the learned games: move it away to go on", e);
        }
    }
}
