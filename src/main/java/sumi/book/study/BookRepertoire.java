package sumi.book.study;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.book.Book;
import sumi.book.BookMove;
import sumi.book.OpeningNames;
import sumi.game.Game;
import sumi.game.GameTree;
import sumi.game.MoveNode;
import sumi.io.BadInputException;
import sumi.render.Numbers;

/**
 * What one side should know of a book: a single move wherever it has the turn, and an answer to each good reply. Of its
 * best moves it takes the one with the fewest {@link LinesToLearn}. For one thread at a time.
 */
public final class BookRepertoire {
    /** As a margin, it gives just the lines to learn. */
    public static final double BEST = LinesToLearn.BEST_MARGIN;

    /** With their comments, more would not fit into a game's file. */
    private static final int MOST_MOVES = 30_000;

    private final Book book;
    private final LinesToLearn lines;
    private final Color side;
    private final int plies;
    private final double margin;
    private int moves;

    /**
     * @param plies no line goes further into the game
     * @param margin how many discs a reply may lose
     */
    public BookRepertoire(Book book, Color side, int plies, double margin) {
        this.book = book;
        this.lines = new LinesToLearn(book);
        this.side = side;
        this.plies = plies;
        this.margin = margin;
    }

    /** The game's moves, and the repertoire after them, with each move's value as its comment. */
    public GameTree from(Game game) {
        moves = 0;
        List<MoveNode> replies = repliesIn(game.position());
        for (Move move : game.moves().reversed()) {
            replies = List.of(node(move, "", replies));
        }
        return new GameTree(Game.of(game.start(), game.moves()), node(Move.PASS, "Repertoire for " + side, replies));
    }

    private List<MoveNode> repliesIn(Position position) {
        if (BookLines.pliesOf(position) >= plies) {
            return List.of();
        }
        List<MoveNode> replies = new ArrayList<>();
        for (BookMove move : position.toMove() == side
                ? lines.easiest(position).stream().toList()
                : LinesToLearn.movesWithin(book, position, margin)) {
            if (++moves > MOST_MOVES) {
                throw new BadInputException("the repertoire would have more than " + Numbers.grouped(MOST_MOVES)
                        + " moves: start it later, or take fewer plies or a smaller margin");
            }
            Position next = position.play(move.move());
            replies.add(node(move.move(), comment(move, next), repliesIn(next)));
        }
        return replies;
    }

    private static String comment(BookMove move, Position next) {
        return Numbers.score(move.discs(), move.exact()) + " for "
                + next.toMove().opponent()
                + (move.isDraw() ? ", draw line" : "")
                + OpeningNames.of(next).map(name -> ", " + name).orElse("");
    }

    private static MoveNode node(Move move, String comment, List<MoveNode> replies) {
        return new MoveNode(move, Duration.ZERO, comment, List.of(), replies);
    }
}
