package sumi.command.reply;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.game.Game;
import sumi.render.JsonLine;
import sumi.render.Numbers;
import sumi.render.Reply;
import sumi.render.Style;
import sumi.search.Line;

/**
 * A picture of the board, with the legal moves, the last move and the scores of any hints.
 *
 * @param last the square last played on, or a pass when there is none
 * @param hints best first
 */
public record Diagram(Position position, Move last, List<Line> hints) implements Reply {
    /** The width of the full-size picture. Where that does not fit, squares are two columns wide instead of three. */
    public static final int WIDTH = 2 + 8 * 3;

    static final int FELT = 29;
    static final int EMPTY_SQUARE = 23;
    private static final int LAST_MOVE = 136;
    private static final int BLACK_DISC = 16;
    private static final int WHITE_DISC = 231;
    private static final int LEGAL_MOVE = 157;
    private static final int BEST_HINT = 226;

    public static Diagram of(Game game) {
        return new Diagram(game.position(), game.lastSquare(), List.of());
    }

    /** Whose turn it is, or how the game ended. */
    public static String status(Position position) {
        if (!position.isOver()) {
            return position.toMove() + (position.mustPass() ? " must pass." : " to move.");
        }
        int lead = position.count(Color.BLACK) - position.count(Color.WHITE);
        Color winner = lead > 0 ? Color.BLACK : Color.WHITE;
        String discs = position.count(winner) + "-" + position.count(winner.opponent());
        return "Game over: " + (lead == 0 ? "a draw, " : winner + " wins ") + discs + ".";
    }

    /** One disc as it looks on the board, three columns wide. */
    public static String disc(Color color, Style style) {
        return style.paint(" " + discGlyph(color, style) + " ", ink(color), FELT);
    }

    public Diagram withHints(List<Line> lines) {
        return new Diagram(position, last, lines);
    }

    /** Nine lines of equal width. */
    public List<String> lines(Style style) {
        int width = style.width() >= WIDTH ? 3 : 2;
        List<String> lines = new ArrayList<>();
        StringBuilder letters = new StringBuilder("  ");
        for (char letter = 'a'; letter <= 'h'; letter++) {
            letters.append((" " + letter + " ").substring(0, width));
        }
        lines.add(style.faint(letters.toString()));
        for (int row = 0; row < 8; row++) {
            StringBuilder line = new StringBuilder(style.faint((row + 1) + " "));
            for (int column = 0; column < 8; column++) {
                line.append(square(Move.at(row, column), width, style));
            }
            lines.add(line.toString());
        }
        return lines;
    }

    @Override
    public void writeJson(JsonLine json) {
        json.put("board", position.toString());
    }

    @Override
    public void draw(PrintWriter out, Style style) {
        lines(style).forEach(line -> out.println(line.stripTrailing()));
        out.println("Black " + position.count(Color.BLACK) + ", White " + position.count(Color.WHITE) + ". "
                + status(position));
    }

    private String square(Move square, int width, Style style) {
        Optional<Color> disc = position.discAt(square.square());
        if (disc.isPresent()) {
            boolean isLast = square.equals(last);
            String glyph = discGlyph(disc.get(), style);
            String text = isLast && !style.color() ? "(" + glyph + ")" : " " + glyph + " ";
            return style.paint(text.substring(0, width), ink(disc.get()), isLast ? LAST_MOVE : FELT);
        }
        for (Line hint : hints) {
            if (hint.move().equals(square) && width == 3) {
                String score = Numbers.score(hint.score(), true);
                boolean best = hint.score() == hints.getFirst().score();
                return style.paint(" ".repeat(3 - score.length()) + score, best ? BEST_HINT : WHITE_DISC, FELT);
            }
        }
        boolean legal = (position.mobility() & square.bit()) != 0;
        String glyph = legal ? "*" : style.glyph("·", ".");
        return style.paint((" " + glyph + " ").substring(0, width), legal ? LEGAL_MOVE : EMPTY_SQUARE, FELT);
    }

    /** Without colour, a filled circle would be white on a dark terminal and black on a light one. */
    private static String discGlyph(Color color, Style style) {
        String letter = String.valueOf(color.symbol());
        return style.color() ? style.glyph("●", letter) : letter;
    }

    static int ink(Color color) {
        return color == Color.BLACK ? BLACK_DISC : WHITE_DISC;
    }
}
