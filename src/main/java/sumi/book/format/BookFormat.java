package sumi.book.format;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import sumi.book.table.BookTable;

/** The kinds of book file. */
public enum BookFormat {
    SUMI("Sumi", ".book", BookTable.FORMAT.tag()),
    EDAX("Edax", ".dat", "XADEKOOB"),
    EGAROUCID("Egaroucid", ".egbk3", "DICUORAGE");

    private final String program;
    private final String ending;
    private final String tag;

    BookFormat(String program, String ending, String tag) {
        this.program = program;
        this.ending = ending;
        this.tag = tag;
    }

    /** The one that a file's name asks for. */
    public static Optional<BookFormat> named(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return Stream.of(values())
                .filter(format -> name.endsWith(format.ending))
                .findFirst();
    }

    /** The one whose files start with these bytes, given as Latin-1. */
    public static Optional<BookFormat> startingAs(String start) {
        return Stream.of(values())
                .filter(format -> start.startsWith(format.tag))
                .findFirst();
    }

    public String program() {
        return program;
    }

    String tag() {
        return tag;
    }
}
