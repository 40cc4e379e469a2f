package sumi.lab.match;

import java.util.List;

/** Plays an engine against itself, with other settings on each side. */
public interface PairPlayer extends AutoCloseable {
    /**
     * Plays a round's opening with both colours, and returns the first side's two margins, in discs.
     *
     * @param settings for each side, the arguments of Sumi's {@code tune} command
     */
    List<Integer> playPair(int round, List<String> settings);

    @Override
    default void close() {}
}
