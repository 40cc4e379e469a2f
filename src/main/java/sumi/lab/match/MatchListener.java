package sumi.lab.match;

import sumi.protocol.Reply;

/** Hears how a match is going. */
public interface MatchListener {
    void warn(String message);

    /** A game has ended, and has been saved. */
    void gameEnded(Reply game);

    /** The score so far, in one short line. */
    void progress(String score);

    /** A line to or from an engine, on any thread. */
    void traffic(String line);
}
