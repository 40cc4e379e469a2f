package sumi.book;

import sumi.board.Move;

/**
 * What a search found in a position: the best move that leaves the book.
 *
 * @param move a pass when the game is over
 * @param score in {@link sumi.eval.Score} units
 * @param level of the position's full search
 * @param ownLevel of the search behind this move: lower for a runner-up that was only estimated
 */
record Leaf(Move move, int score, int level, int ownLevel, boolean exact) {}
