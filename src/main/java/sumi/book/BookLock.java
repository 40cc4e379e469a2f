package sumi.book;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import sumi.io.BadInputException;
import sumi.io.FileErrors;

/**
 * Lets one writer at a time read, change and replace a book, so that none undoes another's work. Readers need no lock.
 *
 * <p>The lock is on a hidden file beside the book, since the book itself is replaced. The system frees it on a kill.
 */
public final class BookLock {
    /** A file lock keeps out other processes only. */
    private static final Object THIS_PROCESS = new Object();

    private BookLock() {}

    /** Waits for the lock, and does the work under it. */
    public static <T> T holding(Path book, Supplier<T> work) {
        if (Files.isDirectory(book)) {
            throw new BadInputException("cannot write " + book + ": it is a directory");
        }
        synchronized (THIS_PROCESS) {
            try (FileChannel channel = FileChannel.open(lockFile(book), CREATE, WRITE);
                    var _ = channel.lock()) {
                return work.get();
            } catch (IOException e) {
                throw FileErrors.writing(book.toString(), e);
            }
        }
    }

    private static Path lockFile(Path book) throws IOException {
        Path real = Files.exists(book) ? book.toRealPath() : book;
        return real.resolveSibling("." + real.getFileName() + ".lock");
    }
}
