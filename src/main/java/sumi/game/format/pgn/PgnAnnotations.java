package sumi.game.format.pgn;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import sumi.board.Move;
import sumi.game.Game;
import sumi.game.GameTree;
import sumi.game.format.syntax.MoveText;
import sumi.game.format.syntax.ParsedGame;
import sumi.game.format.syntax.TreeBuilder;

/** The text after a game's tags, piece by piece, from which its variations and comments are replayed. */
final class PgnAnnotations {
    private sealed interface Piece {}

    private record Notation(String text) implements Piece {}

    private record Comment(String text) implements Piece {}

    private enum Bracket implements Piece {
        OPEN,
        CLOSE
    }

    private final List<Piece> pieces = new ArrayList<>();
    private final StringBuilder text = new StringBuilder();
    private long characters;

    /** Takes a character of the moves, or of a comment that {@link #endComment} will end. */
    void append(int c) {
        if (isWithinLimit()) {
            text.append((char) c);
        }
    }

    void startComment() {
        add(new Notation(take()));
    }

    void endComment() {
        add(new Comment(take()));
    }

    void openVariation() {
        add(new Notation(take()));
        add(Bracket.OPEN);
    }

    void closeVariation() {
        add(new Notation(take()));
        add(Bracket.CLOSE);
    }

    ParsedGame applyTo(Game mainLine) {
        if (pieces.isEmpty()) {
            return ParsedGame.of(mainLine);
        }
        add(new Notation(take()));
        return new ParsedGame(mainLine, true, () -> replay(mainLine));
    }

    private GameTree replay(Game mainLine) {
        if (characters > TreeBuilder.MAX_CHARACTERS) {
            throw TreeBuilder.tooLarge();
        }
        Replay replay = new Replay(new TreeBuilder(mainLine));
        for (Piece piece : pieces) {
            switch (piece) {
                case Notation(String moves) -> replay.play(moves);
                case Comment(String comment) -> replay.comment(comment);
                case Bracket.OPEN -> replay.open();
                case Bracket.CLOSE -> replay.close();
            }
        }
        replay.flushComments();
        return replay.tree.tree();
    }

    private void add(Piece piece) {
        boolean isGap = piece instanceof Notation(String moves) && moves.isBlank();
        if (!isGap && isWithinLimit()) {
            pieces.add(piece);
        }
    }

    private boolean isWithinLimit() {
        return ++characters <= TreeBuilder.MAX_CHARACTERS;
    }

    private String take() {
        String taken = text.toString();
        text.setLength(0);
        return taken;
    }

    /** Holds comments back, because one that opens a variation belongs to the move after it. */
    private static final class Replay {
        private final TreeBuilder tree;
        private final List<String> comments = new ArrayList<>();
        private boolean awaitsFirstMove;

        Replay(TreeBuilder tree) {
            this.tree = tree;
        }

        /** Words among the moves, as in {@code (a fine game)}, are kept as a comment. */
        void play(String text) {
            MoveText moves = MoveText.parse(MoveText.plain(text));
            for (Move move : moves.moves()) {
                if (!awaitsFirstMove) {
                    flushComments();
                }
                awaitsFirstMove = false;
                tree.play(line -> line.replay(move, Duration.ZERO));
            }
            if (!moves.junk().isEmpty()) {
                comment(moves.moves().isEmpty() ? text : text.substring(Math.max(0, text.indexOf(moves.junk()))));
            }
        }

        void comment(String text) {
            comments.add(text);
        }

        void open() {
            flushComments();
            tree.openAlternative();
            awaitsFirstMove = true;
        }

        void close() {
            if (!awaitsFirstMove) {
                flushComments();
            }
            awaitsFirstMove = false;
            tree.closeVariation();
        }

        void flushComments() {
            if (!comments.isEmpty()) {
                tree.comment(String.join("\n", comments));
                comments.clear();
            }
        }
    }
}
