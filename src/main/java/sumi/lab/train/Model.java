package sumi.lab.train;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import sumi.eval.Block;
import sumi.eval.Dimensions;
import sumi.eval.Network;
import sumi.eval.RowLayout;

/** The {@link Network} in floats, as it is trained. */
record Model(RowLayout layout, List<FloatBlock> blocks) {
    private static final float FIRST_UNIT_WEIGHT = 0.5f;

    static Model untrained(RandomGenerator random) {
        RowLayout layout = new RowLayout(Dimensions.SMALLEST);
        return new Model(layout, List.of(FloatBlock.untrained(layout.distinctRows(), FIRST_UNIT_WEIGHT, random)));
    }

    /** All zeros, to be filled in. */
    static Model empty(RowLayout layout) {
        return new Model(
                layout,
                Stream.generate(() -> new FloatBlock(layout.distinctRows()))
                        .limit(layout.dimensions().blocks())
                        .toList());
    }

    /** A larger model that gives the same scores: a new copy repeats an old one, and a new block adds nothing. */
    Model grownTo(Dimensions dimensions, RandomGenerator random) {
        if (dimensions.equals(layout.dimensions())) {
            return this;
        }
        RowLayout larger = new RowLayout(dimensions);
        int[] counterparts = larger.counterpartsIn(layout);
        List<FloatBlock> grown = new ArrayList<>(blocks);
        while (grown.size() < dimensions.blocks()) {
            grown.add(FloatBlock.untrained(layout.distinctRows(), 0, random));
        }
        return new Model(
                larger,
                grown.stream().map(block -> block.withRows(counterparts)).toList());
    }

    /** Multiplies the score of every position of a stage of the game. */
    void multiplyScores(int stage, double factor) {
        for (FloatBlock block : blocks) {
            for (int head = 2 * stage; head < 2 * stage + 2; head++) {
                for (int weight = Block.UNIT_WEIGHTS; weight <= Block.OUTPUT_BIAS; weight++) {
                    block.heads[head * Block.HEAD_SIZE + weight] *= (float) factor;
                }
            }
        }
    }

    /** Raises the mover's score in every position of a stage of the game. */
    void addToScores(int stage, double discs) {
        for (int head = 2 * stage; head < 2 * stage + 2; head++) {
            blocks.getFirst().heads[head * Block.HEAD_SIZE + Block.OUTPUT_BIAS] +=
                    (float) (discs / Network.OUTPUT_DISCS);
        }
    }
}
