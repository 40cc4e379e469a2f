package sumi.search.exact;

import java.lang.invoke.MethodHandle;
import java.util.Optional;
import sumi.board.Bitboards;
import sumi.board.KernelSlot;
import sumi.board.KernelUpgrade;
import sumi.board.Kernels;

/** The {@link MoveRater} of this process. */
public final class MoveRaters {
    private static final KernelSlot<MoveRater> SLOT =
            new KernelSlot<>(MoveRater.class, new PlainMoveRater(), MoveRaters::vector);
    private static final MethodHandle ACTIVE = SLOT.getter();

    private MoveRaters() {}

    public static KernelUpgrade.Trial<?> trial() {
        return new KernelUpgrade.Trial<>(SLOT, MoveRaters::exercise);
    }

    static MoveRater active() {
        try {
            return (MoveRater) ACTIVE.invokeExact();
        } catch (Throwable e) {
            throw new LinkageError("no kernel", e);
        }
    }

    /** AVX2 has half the lanes, and cannot count their bits. */
    private static Optional<MoveRater> vector() {
        return Kernels.usesAvx512() ? Optional.of(new Avx512MoveRater()) : Optional.empty();
    }

    /** Takes the empty squares for moves, legal or not. At times there are more than eight. */
    private static long exercise(MoveRater rater) {
        Children children = new Children();
        long sum = 0;
        for (int round = 0; round < 32; round++) {
            long empty = (Bitboards.hash(round, 1) >>> (Long.SIZE - FastestFirst.MAX_EMPTIES)) | 1;
            long player = Bitboards.hash(round, 2) & ~empty;
            sum += rater.rate(player, ~(player | empty), empty, children);
        }
        return sum;
    }
}
