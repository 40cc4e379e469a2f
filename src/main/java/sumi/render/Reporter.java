package sumi.render;

import java.util.Optional;
import sumi.io.BadInputException;

/** Where running work reports: the command line's streams, a terminal or a protocol. */
public interface Reporter {
    /** Shows a result, such as that of one record of a file. */
    void show(Reply reply);

    /** Reports a bad record. The work goes on, but a command line then ends with status 2. */
    void refuse(BadInputException fault);

    /** Tells the user of something that is no failure. */
    default void warn(String message) {
        show(new Remark(message));
    }

    /** A closing line under the results. */
    default void summarize(String line) {
        show(new Remark(line));
    }

    /** Notes that a check failed. The work goes on, but a command line then ends with status 1. */
    default void failCheck() {}

    /** Whether a person is there, rather than a script. */
    default boolean isInteractive() {
        return false;
    }

    /** Asks for a line. Nothing where nobody answers. */
    default Optional<String> ask(String prompt) {
        return Optional.empty();
    }

    /** Asks for a yes or a no. Where nobody can answer, it is no. */
    default boolean confirms(String question) {
        return false;
    }

    /** Shows how the work stands, until the next call. Any thread may call it. A status line shows one line only. */
    void showProgress(Reply soFar);

    default void showProgress(String text) {
        showProgress(new PlainText("progress", text));
    }
}
