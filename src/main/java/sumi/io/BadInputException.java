package sumi.io;

/** A fault in what the user gave us. Its message is one line that names the cause, shown without a stack trace. */
public final class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public BadInputException(String message) {
        super(message);
    }

    public BadInputException(String message, Throwable cause) {
        super(message, cause);
    }

    /** The same fault, with the place where it was found (a file, a line, a game) in front. */
    public BadInputException at(String place) {
        return new BadInputException(place + ": " + getMessage(), this);
    }
}
