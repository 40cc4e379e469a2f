package sumi.puzzle.puyo;

import java.util.ArrayList;
import java.util.List;
import sumi.io.BadInputException;
import sumi.puzzle.puyo.Placement.Rotation;

/** The two puyos that fall together. The child turns about the axis. */
public record Pair(Puyo axis, Puyo child) {
    /** Reads two colours, such as {@code RG}. */
    public static Pair parse(String text) {
        for (Puyo axis : Puyo.COLORS) {
            for (Puyo child : Puyo.COLORS) {
                Pair pair = new Pair(axis, child);
                if (pair.toString().equalsIgnoreCase(text)) {
                    return pair;
                }
            }
        }
        throw new BadInputException("'" + text + "' is not a pair; expected two of R G B Y P, such as RG");
    }

    public boolean isOneColor() {
        return axis == child;
    }

    /** The 22 placements, or the 11 that differ when the colours match. */
    List<Placement> placements() {
        List<Placement> placements = new ArrayList<>();
        for (Rotation rotation : isOneColor() ? List.of(Rotation.UP, Rotation.RIGHT) : List.of(Rotation.values())) {
            for (int column = 0; column < Field.WIDTH; column++) {
                Placement placement = new Placement(this, column, rotation);
                if (placement.isInsideField()) {
                    placements.add(placement);
                }
            }
        }
        return placements;
    }

    @Override
    public String toString() {
        return axis.symbol() + child.symbol();
    }
}
