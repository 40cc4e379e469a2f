package sumi.command;

import java.time.Duration;
import java.util.List;
import sumi.command.core.Words;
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

    /** Stops the request if it is running, and at once if it has yet to start. */
    public void cancel() {
        stop.stop();
    }

    /** The first word in lower case; empty for a blank line. */
    public String verb() {
        return Words.verb(line);
    }

    /** The words after the verb. */
    public List<String> arguments() {
        return Words.split(Words.rest(line));
    }

    public Duration waited() {
        return Duration.ofNanos(System.nanoTime() - since);
    }

    /** A command that had to wait for others is not charged for their time. */
    public Request notBefore(long nanoTime) {
        return nanoTime - since > 0 ? new Request(line, tooLong, nanoTime, stop) : this;
    }
}
