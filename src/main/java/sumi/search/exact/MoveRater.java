package sumi.search.exact;

/**
 * Plays all of a node's moves, and gives each a cost that is fitted to minimise the nodes searched before a refutation is
 * found. Every rater gives the same costs.
 *
 * <table>
 * <caption>What a move costs</caption>
 * <tr><td>16<td>for each reply, and as much again for one on a corner
 * <tr><td>4<td>for each reply with no empty square beside it, and for a move that is no corner
 * <tr><td>1<td>for each of the mover's discs beside an empty square, and for each edge square that the mover lacks
 * </table>
 */
interface MoveRater {
    /** From one weight to the next. A vector is shifted far sooner than it is multiplied. */
    int WEIGHT_SHIFT = 2;

    /** Numbers {@code moves} from the lowest square up, puts them into {@code children}, and returns the least key. */
    int rate(long player, long opponent, long moves, Children children);
}
