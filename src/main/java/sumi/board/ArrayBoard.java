package sumi.board;

import java.util.Arrays;

/**
 * The rules on a plain array: the independent reference that the bitboards are checked against.
 *
 * <p>The 91 cells lie 9 to a row with walls all round, so one wall column serves both sides and a walk needs no bounds
 * test. Squares at this class's surface count from a1 = 0 to h8 = 63.
 */
public final class ArrayBoard {
    private static final byte EMPTY = 0b00;
    private static final byte BLACK = 0b01;
    private static final byte WALL = 0b10;
    private static final byte WHITE = 0b11;
    private static final int[] DIRECTIONS = {-10, -9, -8, -1, 1, 8, 9, 10};

    private final byte[] cells = new byte[91];
    private byte mover = BLACK;

    /** The starting position. */
    public ArrayBoard() {
        Arrays.fill(cells, WALL);
        for (int square = 0; square < 64; square++) {
            cells[cell(square)] = EMPTY;
        }
        cells[cell(27)] = WHITE;
        cells[cell(28)] = BLACK;
        cells[cell(35)] = BLACK;
        cells[cell(36)] = WHITE;
    }

    public ArrayBoard(Position position) {
        this();
        for (int square = 0; square < 64; square++) {
            cells[cell(square)] = position.discAt(square).map(ArrayBoard::code).orElse(EMPTY);
        }
        mover = code(position.toMove());
    }

    private ArrayBoard(ArrayBoard other) {
        System.arraycopy(other.cells, 0, cells, 0, cells.length);
        mover = other.mover;
    }

    public ArrayBoard copy() {
        return new ArrayBoard(this);
    }

    /** Writes the mover's playable squares into {@code squares}, from a1 to h8, and returns how many there are. */
    public int findMoves(int[] squares) {
        int count = 0;
        for (int square = 0; square < 64; square++) {
            if (isLegal(cell(square))) {
                squares[count++] = square;
            }
        }
        return count;
    }

    public int[] moves() {
        int[] squares = new int[64];
        return Arrays.copyOf(squares, findMoves(squares));
    }

    /** Plays a legal move and hands the turn over. */
    public void play(int square) {
        int start = cell(square);
        for (int direction : DIRECTIONS) {
            for (int step = flanked(start, direction); step > 0; step--) {
                cells[start + step * direction] = mover;
            }
        }
        cells[start] = mover;
        pass();
    }

    public void pass() {
        mover = opposite(mover);
    }

    public boolean isOver() {
        ArrayBoard passed = copy();
        passed.pass();
        return moves().length == 0 && passed.moves().length == 0;
    }

    /** The mover's lead in discs, with the empty squares going to the winner. */
    public int finalScore() {
        int lead = count(mover) - count(opposite(mover));
        return lead + Integer.signum(lead) * count(EMPTY);
    }

    public Position toPosition() {
        long black = 0;
        long white = 0;
        for (int square = 0; square < 64; square++) {
            black |= cells[cell(square)] == BLACK ? 1L << square : 0;
            white |= cells[cell(square)] == WHITE ? 1L << square : 0;
        }
        return Position.of(black, white, mover == BLACK ? Color.BLACK : Color.WHITE);
    }

    private boolean isLegal(int cell) {
        if (cells[cell] != EMPTY) {
            return false;
        }
        for (int direction : DIRECTIONS) {
            if (flanked(cell, direction) > 0) {
                return true;
            }
        }
        return false;
    }

    /** How many opposing discs lie between a cell and the mover's next disc in one direction. */
    private int flanked(int start, int direction) {
        int run = 0;
        int cell = start + direction;
        for (; cells[cell] == opposite(mover); cell += direction) {
            run++;
        }
        return cells[cell] == mover ? run : 0;
    }

    private int count(byte content) {
        int count = 0;
        for (byte cell : cells) {
            count += cell == content ? 1 : 0;
        }
        return count;
    }

    private static int cell(int square) {
        return 10 + square / 8 * 9 + square % 8;
    }

    private static byte code(Color color) {
        return color == Color.BLACK ? BLACK : WHITE;
    }

    private static byte opposite(byte color) {
        return (byte) (-color & 3);
    }
}
