package sumi.api;

import java.util.function.Supplier;
import sumi.io.BadInputException;

/** Gives callers the JDK's exception for a bad argument in place of our internal one. */
final class Arguments {
    private Arguments() {}

    static <T> T checked(Supplier<T> use) {
        try {
            return use.get();
        } catch (BadInputException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }
}
