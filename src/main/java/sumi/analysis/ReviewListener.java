package sumi.analysis;

/** Hears a review's findings as they come. */
@FunctionalInterface
public interface ReviewListener {
    void scored(PositionScore score);

    /** The verdict on the game's move at this index. */
    default void judged(int ply, MoveReview move) {}
}
