package sumi.engine;

import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import sumi.book.Book;
import sumi.book.LearnedBook;
import sumi.io.BadInputException;

/**
 * Which opening book an engine has, and how it plays from it.
 *
 * @param used whether moves and hints come from the book; learning works either way
 * @param base reads the book, when an engine first needs it
 * @param learned where games are learned, and what is laid over the book; null for an engine that learns nothing
 * @param margin how many discs a book move may lose for the sake of variety
 */
public record BookOptions(
        boolean used, Supplier<Book> base, @Nullable LearnedBook learned, double margin) {
    public static final double DEFAULT_MARGIN = 0.5;
    public static final BookOptions NONE = new BookOptions(false, Book::empty, null, 0);

    /** The distance from a score of -64 to one of +64. */
    private static final int MAX_MARGIN = 128;

    public BookOptions {
        checkMargin(margin);
    }

    /** Opens the file now, so that a bad one is refused before it is needed. */
    public static Supplier<Book> named(Path file) {
        Book book = Book.open(file);
        return () -> book;
    }

    public static double checkMargin(double margin) {
        if (!(margin >= 0 && margin <= MAX_MARGIN)) {
            throw new BadInputException("the book's margin must be from 0 to " + MAX_MARGIN + " discs, not " + margin);
        }
        return margin;
    }

    /** Reads the book with all that was learned. */
    public Book read() {
        return learned == null ? base.get() : learned.over(base.get());
    }
}
