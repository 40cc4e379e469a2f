package sumi.io;

import java.io.BufferedOutputStream;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.function.Predicate;

/** Writes a file whole or not at all: a kill, a full disk or an exception leaves the old one as it was. */
public final class AtomicFile {
    /** Writes the content to {@code out}, and leaves it open. */
    @FunctionalInterface
    public interface WriteStep<T> {
        void writeTo(T out) throws IOException;
    }

    private AtomicFile() {}

    public static void writeString(Path path, String text) {
        writeText(path, out -> out.write(text));
    }

    /** Writes UTF-8. */
    public static void writeText(Path path, WriteStep<Writer> content) {
        write(path, out -> {
            Writer writer = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
            content.writeTo(writer);
            writer.flush();
        });
    }

    public static void write(Path path, WriteStep<OutputStream> content) {
        writeIf(path, content, _ -> true);
    }

    /** The same, if the finished draft passes a last check. Returns whether it did. */
    public static boolean writeIf(Path path, WriteStep<OutputStream> content, Predicate<Path> check) {
        refuseUnwritable(path);
        try {
            if (Files.isRegularFile(path)) {
                // The real path, so that a symbolic link stays one.
                return replace(path.toRealPath(), content, check);
            }
            if (Files.exists(path)) {
                writeToDevice(path, content);
                return true;
            }
            return replace(path, content, check);
        } catch (IOException e) {
            throw FileErrors.writing(path.toString(), e);
        }
    }

    /** Makes the folders that a file is to lie in. */
    public static void createFolderOf(Path file) {
        try {
            Files.createDirectories(file.toAbsolutePath().resolveSibling(""));
        } catch (IOException e) {
            throw FileErrors.writing(file.toString(), e);
        }
    }

    /** Fails now as {@link #write} would later, so that no long job is run for a file that cannot be written. */
    public static void requireWritable(Path path) {
        refuseUnwritable(path);
        try {
            if (!Files.exists(path) || Files.isRegularFile(path)) {
                DraftFile.beside(Files.exists(path) ? path.toRealPath() : path).close();
            }
        } catch (IOException e) {
            throw FileErrors.writing(path.toString(), e);
        }
    }

    private static void refuseUnwritable(Path path) {
        if (Files.isDirectory(path)) {
            throw new BadInputException("cannot write " + path + ": it is a directory");
        }
        if (Files.exists(path) && !Files.isWritable(path)) {
            throw FileErrors.writing(path.toString(), new AccessDeniedException(path.toString()));
        }
    }

    /** A pipe or a device has no old content to keep, and must not be renamed over. */
    private static void writeToDevice(Path path, WriteStep<OutputStream> content) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(path))) {
            content.writeTo(out);
        }
    }

    private static boolean replace(Path target, WriteStep<OutputStream> content, Predicate<Path> check)
            throws IOException {
        try (DraftFile draft = DraftFile.beside(target)) {
            copyPermissions(target, draft.path());
            OutputStream out = new BufferedOutputStream(Channels.newOutputStream(draft.channel()));
            content.writeTo(out);
            out.flush();
            draft.channel().force(true);
            if (!check.test(draft.path())) {
                return false;
            }
            Files.move(draft.path(), target, StandardCopyOption.ATOMIC_MOVE);
            return true;
        }
    }

    private static void copyPermissions(Path from, Path to) throws IOException {
        if (Files.exists(from) && Files.getFileAttributeView(from, PosixFileAttributeView.class) != null) {
            Files.setPosixFilePermissions(to, Files.getPosixFilePermissions(from));
        }
    }
}
