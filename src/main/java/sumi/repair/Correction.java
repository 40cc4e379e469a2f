package sumi.repair;

import sumi.board.Move;
import sumi.game.WrittenMove;

/** One difference between a scoresheet and a game. */
public sealed interface Correction {
    /** Of the move in the repaired game. */
    int number();

    /** {@code move 23 was b3, not b2}. */
    String describe();

    /** The sheet has another square, or an illegible one. */
    record Miswritten(int number, WrittenMove written, Move played) implements Correction {
        @Override
        public String describe() {
            return "move " + number + " was " + played + (written.isLegible() ? ", not " + written : "");
        }
    }

    record LeftOut(int number, Move played) implements Correction {
        @Override
        public String describe() {
            return "move " + number + ", " + played + ", was left out";
        }
    }

    /** The sheet has each of two moves in the other's place. */
    record Swapped(int number, Move played, int laterNumber, Move later) implements Correction {
        @Override
        public String describe() {
            return "moves " + number + " and " + laterNumber + ", " + played + " and " + later + ", were swapped";
        }
    }

    /** The four discs were set up the wrong way round, so the sheet shows the game's mirror image. */
    record Mirrored() implements Correction {
        @Override
        public int number() {
            return 1;
        }

        @Override
        public String describe() {
            return "left and right were mirrored";
        }
    }

    /** The sheet has an entry that was no move, before the move with this number. */
    record Extra(int number, WrittenMove written) implements Correction {
        @Override
        public String describe() {
            return "the " + written + " after move " + (number - 1) + " is one too many";
        }
    }
}
