package sumi.io;

/** Refuses a user's number that is out of bounds, in the same words everywhere. Each check returns the number. */
public final class Require {
    private Require() {}

    public static int inRange(String what, int value, int least, int most) {
        if (value < least || value > most) {
            throw new BadInputException(what + " must be from " + least + " to " + most + ", not " + value);
        }
        return value;
    }

    public static int atLeast(String what, int value, int least) {
        if (value < least) {
            throw new BadInputException(what + " must be at least " + least + ", not " + value);
        }
        return value;
    }
}
