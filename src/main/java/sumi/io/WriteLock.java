package sumi.io;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;

/**
 * Lets one writer at a time read, change and replace a file, so that none undoes another's work. Readers need no lock.
 *
 * <p>The lock is on a hidden file beside that one, which itself is replaced. The system frees it on a kill.
 */
public final class WriteLock {
    /** A file lock keeps out other processes only. */
    private static final Object THIS_PROCESS = new Object();

    private WriteLock() {}

    /** Waits for the lock, and does the work under it. */
    public static <T> T holding(Path file, Supplier<T> work) {
        if (Files.isDirectory(file)) {
            throw new BadInputException("cannot write " + file + ": it is a directory");
        }
        synchronized (THIS_PROCESS) {
            try (FileChannel channel = FileChannel.open(lockFile(file), CREATE, WRITE);
                    var _ = channel.lock()) {
                return work.get();
            } catch (IOException e) {
                throw FileErrors.writing(file.toString(), e);
            }
        }
    }

    private static Path lockFile(Path file) throws IOException {
        Path real = Files.exists(file) ? file.toRealPath() : file;
        return real.resolveSibling("." + real.getFileName() + ".lock");
    }
}
