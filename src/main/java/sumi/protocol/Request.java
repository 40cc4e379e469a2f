package sumi.protocol;

import java.time.Duration;
import java.util.List;
import sumi.io.BadInputException;
import sumi.search.StopSignal;

/**
 * One line of input, from its arrival to its reply.
 *
 * @param line only the start of it when it was too long
 * @param since when the front end began to wait for it, by {@link System#nanoTime()}
 */
public record Request(String line, boolean tooLong, long since, StopSignal stop) {
    public static Request of(String line, StopSignal stop) {
        return new Request(line, false, System.nanoTime(), stop);
    }

    /** The first word in lower case; empty for a blank line. */
    String verb() {
        return Words.verb(line);
    }

    List<String> words() {
        return Words.split(line);
    }

    Duration waited() {
        return Duration.ofNanos(System.nanoTime() - since);
    }

    /** A command that stood in line behind others is not charged for their time. */
    Request notBefore(long nanoTime) {
        return nanoTime - since > 0 ? new Request(line, tooLong, nanoTime, stop) : this;
    }

    void requireWhole() {
        if (tooLong) {
            throw new BadInputException("the line is longer than " + (LineSource.MAX_BYTES >> 20) + " MiB");
        }
    }
}
