package sumi.game.format.syntax;

import sumi.game.GameTree;
import sumi.game.MoveNode;
import sumi.io.BadInputException;

/** The most that one game of SGF, PGN or GGF may hold. Writers keep to it too, so that all they write can be read. */
public final class GameLimits {
    public static final int MAX_CHARACTERS = 2_000_000;
    public static final int MAX_MOVES = 250_000;

    /** A game with a variation at every move and pass nests half as deep. */
    public static final int MAX_DEPTH = 256;

    public static final String TOO_LONG = "the game takes more than two million characters";
    public static final String TOO_MANY_MOVES = "the game has more than 250,000 moves in its variations";
    public static final String TOO_DEEP = "the variations are nested more than " + MAX_DEPTH + " deep";

    private GameLimits() {}

    /** Returns the text that was made of the tree, unless no reader would take it. */
    public static String readable(String text, GameTree tree) {
        if (text.length() >= MAX_CHARACTERS || movesAfter(tree.root()) > MAX_MOVES) {
            throw new BadInputException(
                    (text.length() >= MAX_CHARACTERS ? TOO_LONG : TOO_MANY_MOVES) + ", so it could not be read back");
        }
        return text;
    }

    private static int movesAfter(MoveNode node) {
        return node.replies().stream().mapToInt(reply -> 1 + movesAfter(reply)).sum();
    }
}
