package sumi.puzzle.grid;

import java.util.function.Supplier;
import sumi.io.BadInputException;

/** One of the things that a file holds. It is parsed only when asked for, so a fault in one leaves the others usable. */
public record FileEntry<T>(int line, Supplier<T> parser) {
    /** An entry that is all on one line, which its faults then name. */
    public static <T> FileEntry<T> onLine(GridLine line, Supplier<T> parser) {
        return new FileEntry<>(line.number(), () -> {
            try {
                return parser.get();
            } catch (BadInputException e) {
                throw e.at("line " + line.number());
            }
        });
    }
}
