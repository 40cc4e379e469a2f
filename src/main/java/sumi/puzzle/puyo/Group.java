package sumi.puzzle.puyo;

import java.util.List;

/** Connected cells of one colour, in reading order. */
public record Group(Puyo color, List<Cell> cells) {}
