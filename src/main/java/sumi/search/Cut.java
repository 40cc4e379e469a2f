package sumi.search;

import sumi.board.Position;

/**
 * A search that was left out, because a cheaper one made its outcome likely.
 *
 * @param depth of the search that was left out
 * @param reachesBeta whether the position's score was taken to be at least {@code beta}, or else below it
 */
public record Cut(CutKind kind, Position position, int depth, int beta, boolean reachesBeta) {
    public enum CutKind {
        STATIC,
        PROBCUT,
        ENDGAME_STATIC,
        ENDGAME_PROBCUT
    }
}
