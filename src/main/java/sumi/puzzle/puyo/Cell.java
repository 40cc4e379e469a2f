package sumi.puzzle.puyo;

/** A place in a grid, from 0 at the top left. */
public record Cell(int row, int column) {}
