package sumi.puzzle.just10;

/** A block of cells. All four bounds are inclusive. */
public record Rectangle(int top, int left, int bottom, int right) {
    public boolean contains(int row, int column) {
        return top <= row && row <= bottom && left <= column && column <= right;
    }

    int area() {
        return (bottom - top + 1) * (right - left + 1);
    }

    @Override
    public String toString() {
        return "[" + top + ", " + left + ", " + bottom + ", " + right + "]";
    }
}
