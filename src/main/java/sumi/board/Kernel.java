package sumi.board;

/** The operations that the rules come down to. Every kernel gives the same answers. */
public interface Kernel {
    /** The empty squares on which {@code player} would flip a disc. */
    long mobility(long player, long opponent);

    /** The discs that {@code player} flips by playing on the empty {@code square}; none if the move is illegal. */
    long flips(int square, long player, long opponent);
}
