package sumi.io;

import java.io.BufferedOutputStream;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;

/** Writes a file whole or not at all: a kill, a full disk or an exception leaves the old one as it was. */
public final class AtomicFile {
    /** Writes the content to {@code out}, and leaves it open. */
    @FunctionalInterface
    public interface Content<T> {
        void writeTo(T out) throws IOException;
    }

    private AtomicFile() {}

    public static void writeString(Path path, String text) {
        writeText(path, out -> out.write(text));
    }

    /** Writes UTF-8. */
    public static void writeText(Path path, Content<Writer> content) {
        write(path, out -> {
            Writer writer = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
            content.writeTo(writer);
            writer.flush();
        });
    }

    public static void write(Path path, Content<OutputStream> content) {
        if (Files.isDirectory(path)) {
            throw new BadInputException("cannot write " + path + ": it is a directory");
        }
        try {
            if (Files.isRegularFile(path)) {
                // The real path, so that a symbolic link stays one.
                replace(path.toRealPath(), content);
            } else if (Files.exists(path)) {
                writeToDevice(path, content);
            } else {
                replace(path, content);
            }
        } catch (IOException e) {
            throw FileErrors.writing(path.toString(), e);
        }
    }

    /** A pipe or a device has no old content to keep, and must not be renamed over. */
    private static void writeToDevice(Path path, Content<OutputStream> content) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(path))) {
            content.writeTo(out);
        }
    }

    private static void replace(Path target, Content<OutputStream> content) throws IOException {
        if (Files.exists(target) && !Files.isWritable(target)) {
            throw new AccessDeniedException(target.toString());
        }
        Path draft = target.resolveSibling(
                ".sumi-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        draft.toFile().deleteOnExit();
        try {
            try (FileChannel channel =
                    FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                copyPermissions(target, draft);
                OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel));
                content.writeTo(out);
                out.flush();
                channel.force(true);
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static void copyPermissions(Path from, Path to) throws IOException {
        if (Files.exists(from) && Files.getFileAttributeView(from, PosixFileAttributeView.class) != null) {
            Files.setPosixFilePermissions(to, Files.getPosixFilePermissions(from));
        }
    }
}
