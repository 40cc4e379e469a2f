package sumi.board;

/** What a position shares with its mirror images, whichever colour is to move. */
public record PositionKey(long player, long opponent) implements Comparable<PositionKey> {
    public static PositionKey of(Position position) {
        return of(position, Symmetry.canonical(position));
    }

    /** For a caller that has {@link Symmetry#canonical} at hand. */
    public static PositionKey of(Position position, Symmetry canonical) {
        return new PositionKey(canonical.apply(position.player()), canonical.apply(position.opponent()));
    }

    /** The one of the eight images that stands for them all, with Black to move. */
    public Position position() {
        return new Position(player, opponent, Color.BLACK);
    }

    @Override
    public int compareTo(PositionKey other) {
        return player != other.player ? Long.compare(player, other.player) : Long.compare(opponent, other.opponent);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PositionKey key && key.player == player && key.opponent == opponent;
    }

    /** Opening positions differ in a few central bits, which a record's own hash would not spread. */
    @Override
    public int hashCode() {
        return Long.hashCode((player * 0x9E3779B97F4A7C15L + opponent) * 0xC2B2AE3D27D4EB4FL);
    }
}
