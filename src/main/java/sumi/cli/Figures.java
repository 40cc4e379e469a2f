package sumi.cli;

import java.time.Duration;
import sumi.protocol.Numbers;

/** Phrases for the summaries. */
final class Figures {
    private Figures() {}

    /** {@code 1 position}, {@code 1,200 positions}. */
    static String count(long count, String noun) {
        return Numbers.grouped(count) + " " + noun + (count == 1 ? "" : "s");
    }

    /** {@code 3,005,288 leaves in 0.020 s (150.3 M/s)}. */
    static String speed(long count, String what, Duration elapsed) {
        double millionsPerSecond = count * 1e3 / Math.max(1, elapsed.toNanos());
        return Numbers.grouped(count) + " " + what + " in " + Numbers.seconds(elapsed) + " s ("
                + Numbers.decimal(millionsPerSecond, 1) + " M/s)";
    }
}
