package sumi.book;

import sumi.board.Move;

/**
 * What a search found in a position: the best move that leaves the book.
 *
 * @param move a pass when the game is over
 * @param score in {@link sumi.eval.Score} units
 */
record Leaf(Move move, int score, int level, boolean exact) {}
