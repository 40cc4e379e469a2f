package sumi.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Locale;
import java.util.Objects;

/** Puts the file system's failures into one plain line. */
public final class FileErrors {
    private FileErrors() {}

    public static BadInputException reading(String name, IOException cause) {
        return new BadInputException("cannot read " + name + ": " + reason(cause, "no such file"), cause);
    }

    public static BadInputException writing(String name, IOException cause) {
        return new BadInputException("cannot write " + name + ": " + reason(cause, "no such directory"), cause);
    }

    private static String reason(IOException cause, String whenMissing) {
        String reason = switch (cause) {
            case NoSuchFileException _ -> whenMissing;
            case AccessDeniedException _ -> "permission denied";
            case FileSystemException failure -> failure.getReason();
            default -> cause.getMessage();
        };
        return Objects.requireNonNullElse(reason, "input/output error").toLowerCase(Locale.ROOT);
    }
}
