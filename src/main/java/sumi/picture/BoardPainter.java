package sumi.picture;

import java.awt.Color;
import java.util.Map;
import sumi.board.Move;
import sumi.board.Position;

/**
 * Draws a board whose squares are {@code cell} pixels wide, with the top left of a1 at {@code left} and {@code top}.
 * Other sizes are in squares.
 */
public record BoardPainter(Surface surface, double left, double top, double cell) {
    /** The room that the coordinates take beside the board. */
    public static final double MARGIN = 0.4;

    public static final Color FELT = new Color(0x2E7D5B);
    public static final Color GRID = new Color(0x1D5A40);
    public static final Color BLACK_DISC = new Color(0x15171A);
    public static final Color WHITE_DISC = new Color(0xF3F1EA);
    public static final Color SHADE = new Color(0x48000000, true);
    public static final Color LAST_MOVE = new Color(0xFF7A6B);

    private static final Color LAST_MOVE_ON_WHITE = new Color(0xC62F1C);
    private static final double DISC = 0.82;

    public static Color colorOf(sumi.board.Color side) {
        return side == sumi.board.Color.BLACK ? BLACK_DISC : WHITE_DISC;
    }

    public void emptyBoard(Color coordinates) {
        surface.rectangle(FELT, left, top, 8 * cell, 8 * cell, cell / 10);
        double stroke = Math.max(1, cell / 45);
        for (int line = 1; line < 8; line++) {
            surface.rectangle(GRID, x(line) - stroke / 2, top, stroke, 8 * cell, 0);
            surface.rectangle(GRID, left, y(line) - stroke / 2, 8 * cell, stroke, 0);
        }
        for (int corner = 0; corner < 4; corner++) {
            surface.oval(GRID, x(corner % 2 == 0 ? 2 : 6), y(corner < 2 ? 2 : 6), cell / 8, cell / 8);
        }
        for (int line = 0; line < 8; line++) {
            surface.text(coordinates, Character.toString('a' + line), x(line + 0.5), y(-MARGIN / 2), cell * 0.21);
            surface.text(coordinates, Character.toString('1' + line), x(-MARGIN / 2), y(line + 0.5), cell * 0.21);
        }
    }

    /** {@code face} is 1 at rest. A disc that is turning over is narrower, and below 0 it shows its other side. */
    public void disc(Move square, sumi.board.Color side, double face) {
        double height = cell * DISC;
        double width = height * Math.abs(face);
        double x = x(square.column() + 0.5);
        surface.oval(SHADE, x, y(square.row() + 0.535), width, height);
        surface.oval(colorOf(face < 0 ? side.opponent() : side), x, y(square.row() + 0.5), width, height);
    }

    /** Writes these numbers on the position's discs. The last move is in red: its number, or else a dot. */
    public void annotate(Position position, Map<Move, Integer> numbers, long lastMove) {
        for (Move square : Move.allIn(position.player() | position.opponent())) {
            boolean isLast = square.bit() == lastMove;
            boolean onBlack = (position.discs(sumi.board.Color.BLACK) & square.bit()) != 0;
            Integer number = numbers.get(square);
            if (number != null) {
                Color red = onBlack ? LAST_MOVE : LAST_MOVE_ON_WHITE;
                label(square, isLast ? red : onBlack ? WHITE_DISC : BLACK_DISC, number.toString(), 0.36, 0);
            } else if (isLast) {
                dot(square, LAST_MOVE, 0.16);
            }
        }
    }

    public void dot(Move square, Color color, double size) {
        surface.oval(color, x(square.column() + 0.5), y(square.row() + 0.5), cell * size, cell * size);
    }

    /** A text that stands {@code lowered} below the square's centre. */
    public void label(Move square, Color color, String text, double size, double lowered) {
        surface.text(color, text, x(square.column() + 0.5), y(square.row() + 0.5 + lowered), cell * size);
    }

    private double x(double columns) {
        return left + columns * cell;
    }

    private double y(double rows) {
        return top + rows * cell;
    }
}
