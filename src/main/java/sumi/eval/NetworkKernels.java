package sumi.eval;

import static sumi.eval.Features.INPUTS;

import java.lang.invoke.MethodHandle;
import java.util.Optional;
import sumi.board.Bitboards;
import sumi.board.KernelSlot;
import sumi.board.KernelUpgrade;
import sumi.board.Kernels;

/** The network's kernel in this process. It is chosen apart from the board's, which needs wider vectors. */
public final class NetworkKernels {
    private static final KernelSlot<NetworkKernel> SLOT =
            new KernelSlot<>(NetworkKernel.class, new ScalarNetworkKernel(), NetworkKernels::vector);
    private static final MethodHandle ACTIVE = SLOT.getter();

    private NetworkKernels() {}

    public static KernelUpgrade.Trial<?> trial(Network network) {
        return new KernelUpgrade.Trial<>(SLOT, kernel -> exercise(kernel, network));
    }

    static NetworkKernel active() {
        try {
            return (NetworkKernel) ACTIVE.invokeExact();
        } catch (Throwable e) {
            throw new LinkageError("no kernel", e);
        }
    }

    private static Optional<NetworkKernel> vector() {
        return Kernels.usesVectors() ? Optional.of(VectorNetworkKernel.fastest()) : Optional.empty();
    }

    /** Puts discs on squares and runs the network. Any discs will do, as long as each flip is of the opponent's. */
    private static long exercise(NetworkKernel kernel, Network network) {
        int[] origins = network.origins;
        int[] inputs = new int[Network.PHASES * INPUTS];
        int[] scratch = new int[Block.PRODUCTS];
        long sum = 0;
        for (int square = 0; square < 64; square += 4) {
            long discs = Bitboards.hash(square, 1) & ~(1L << square);
            long player = discs & Bitboards.INNER_FILES;
            long opponent = discs ^ player;
            int empties = Bitboards.empties(player, opponent);
            kernel.set(origins, inputs, empties * INPUTS, player, opponent);
            kernel.play(origins, inputs, empties * INPUTS, 0, square, opponent & Bitboards.CORNERS);
            Features.setMoves(origins, inputs, 0, empties - 1, player, opponent);
            sum += kernel.run(network.blocks[0], inputs, 0, empties - 1, scratch);
        }
        return sum;
    }
}
