package sumi.gui.engine;

import sumi.search.Line;

/** An engine's opinion of one move. */
public record MoveScore(Line line, boolean fromBook) {}
