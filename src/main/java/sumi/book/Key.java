package sumi.book;

import sumi.board.Color;
import sumi.board.Position;
import sumi.board.Symmetry;

/** What a position shares with its mirror images, whichever colour is to move. */
record Key(long player, long opponent) implements Comparable<Key> {
    static Key of(Position position) {
        return of(position, Symmetry.canonical(position));
    }

    static Key of(Position position, Symmetry canonical) {
        return new Key(canonical.apply(position.player()), canonical.apply(position.opponent()));
    }

    /** The image that the moves of an {@link BookEntry} are played on. */
    Position position() {
        return new Position(player, opponent, Color.BLACK);
    }

    @Override
    public int compareTo(Key other) {
        return player != other.player ? Long.compare(player, other.player) : Long.compare(opponent, other.opponent);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Key key && key.player == player && key.opponent == opponent;
    }

    /** Opening positions differ in a few central bits, which a record's own hash would not spread. */
    @Override
    public int hashCode() {
        return Long.hashCode((player * 0x9E3779B97F4A7C15L + opponent) * 0xC2B2AE3D27D4EB4FL);
    }
}
