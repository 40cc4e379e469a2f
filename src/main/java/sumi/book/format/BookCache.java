package sumi.book.format;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Function;
import sumi.book.table.BookTable;
import sumi.book.table.FileBytes;
import sumi.book.table.Scratch;
import sumi.io.AtomicFile;
import sumi.io.AtomicFile.WriteStep;
import sumi.io.BadInputException;
import sumi.io.FileErrors;
import sumi.io.UserFolders;

/** Keeps a copy that can be mapped of each book that cannot: another program's, an old one, or the one in the jar. */
record BookCache(Path folder) {
    /** A copy this young may be one that another version of Sumi is about to open. */
    private static final Duration YOUNG = Duration.ofMinutes(1);

    static BookCache ofUser() {
        return new BookCache(UserFolders.current().cache());
    }

    /**
     * The copy, which is made first if it is missing. Where the folder cannot be written, it lasts for this run only.
     *
     * @param source stands for the book in the names of its copies
     * @param state changes whenever the book does
     */
    BookTable copyOf(String source, String state, Function<Scratch, WriteStep<OutputStream>> content) {
        Path copy = folder.resolve(source + "-" + state + "-v" + BookTable.FORMAT.version() + ".book");
        if (!Files.exists(copy)) {
            if (!canWrite(copy)) {
                Scratch scratch = Scratch.beside(Path.of(System.getProperty("java.io.tmpdir"), source));
                return new BookTable(source, scratch.keep(content.apply(scratch)));
            }
            AtomicFile.write(copy, content.apply(Scratch.beside(copy)));
            deleteOthers(source, copy);
        }
        try {
            return new BookTable(copy + " (a copy, which Sumi makes again if you delete it)", FileBytes.map(copy));
        } catch (IOException e) {
            throw FileErrors.reading(copy.toString(), e);
        }
    }

    private static boolean canWrite(Path copy) {
        try {
            AtomicFile.createFolderOf(copy);
            AtomicFile.requireWritable(copy);
            return true;
        } catch (BadInputException _) {
            return false;
        }
    }

    private void deleteOthers(String source, Path kept) {
        try (DirectoryStream<Path> copies = Files.newDirectoryStream(folder, source + "-*.book")) {
            for (Path copy : copies) {
                if (!copy.equals(kept)
                        && Files.getLastModifiedTime(copy)
                                .toInstant()
                                .isBefore(Instant.now().minus(YOUNG))) {
                    Files.delete(copy);
                }
            }
        } catch (IOException _) {
            // An outdated copy that is still in use does no harm.
        }
    }
}
