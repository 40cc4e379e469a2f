package sumi.io;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;

/**
 * The temporary file that becomes the real one once it is whole. Its writer holds a lock on it, which the system drops
 * if the writer is killed. The next write in that folder then deletes it.
 */
record DraftFile(Path path, FileChannel channel) implements AutoCloseable {
    /** An empty draft this young may be one whose writer is about to lock it. */
    private static final Duration TIME_TO_LOCK = Duration.ofSeconds(10);

    /** The names of this process's drafts. It must not test their locks: closing any handle would drop them. */
    private static final Set<Path> OURS = ConcurrentHashMap.newKeySet();

    static DraftFile beside(Path target) throws IOException {
        Path path = target.toAbsolutePath()
                .resolveSibling(
                        ".sumi-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        deleteAbandoned(path.resolveSibling(""));
        OURS.add(path.getFileName());
        path.toFile().deleteOnExit();
        FileChannel channel = FileChannel.open(path, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        try {
            var _ = channel.lock();
        } catch (IOException _) {
            // On a file system without locks, nobody can take this draft for abandoned either.
        }
        return new DraftFile(path, channel);
    }

    @Override
    public void close() throws IOException {
        try {
            channel.close();
        } finally {
            Files.deleteIfExists(path);
            OURS.remove(path.getFileName());
        }
    }

    private static void deleteAbandoned(Path folder) {
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, ".sumi-*.tmp")) {
            for (Path draft : drafts) {
                if (!OURS.contains(draft.getFileName()) && Files.isRegularFile(draft, LinkOption.NOFOLLOW_LINKS)) {
                    deleteIfAbandoned(draft);
                }
            }
        } catch (IOException | DirectoryIteratorException _) {
            // Tidying up is no reason to fail a write.
        }
    }

    private static void deleteIfAbandoned(Path draft) {
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
            Instant created = Files.getLastModifiedTime(draft).toInstant();
            boolean wasLocked = channel.size() > 0 || created.plus(TIME_TO_LOCK).isBefore(Instant.now());
            if (wasLocked && channel.tryLock() != null) {
                Files.delete(draft);
            }
        } catch (IOException | OverlappingFileLockException _) {
            // It is another user's, or somebody else is deleting it.
        }
    }
}
