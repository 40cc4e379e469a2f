package sumi.puzzle.just10;

/** Takes the rectangles that a scan finds. */
interface RectangleSink {
    /** Adds one rectangle for each right edge in the range. Only columns of zeros make that more than one. */
    void add(int top, int left, int bottom, int firstRight, int lastRight);
}
