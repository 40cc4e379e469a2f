package sumi.cli;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import sumi.book.Book;
import sumi.book.LearnedBook;

/** Which book a command reads. */
record BookChoice(Optional<Path> file) {
    static final String HELP = "The book (default: the bundled one, with what was learned).";

    /** The command's own file, or else a {@code --book} before its name. */
    static BookChoice of(CommandSpec command, @Nullable Path own) {
        return new BookChoice(MachineFlags.of(command).given(own, "--book"));
    }

    /** The file alone or, without one, the book that engines have by default. */
    Book read() {
        return file.map(Book::read).orElseGet(() -> LearnedBook.ofUser().over(Book.bundled()));
    }
}
