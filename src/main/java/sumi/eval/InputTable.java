package sumi.eval;

/** The rows that some of the inputs choose from: one for each configuration of a shape, or of the legal moves. */
final class InputTable {
    private final int[] inputs;
    private final int origin;
    private final boolean isSmall;
    private final int[] distinct;
    private int distinctRows;

    /**
     * @param images for each configuration, its mirror image, which must share its weights
     * @param origin the configuration of an empty board
     * @param isSmall whether a network may have several copies of it
     */
    InputTable(int[] images, int origin, int[] inputs, boolean isSmall) {
        this.inputs = inputs;
        this.origin = origin;
        this.isSmall = isSmall;
        distinct = new int[images.length];
        for (int row = 0; row < images.length; row++) {
            distinct[row] = images[row] < row ? distinct[images[row]] : distinctRows++;
        }
    }

    int[] inputs() {
        return inputs;
    }

    int origin() {
        return origin;
    }

    boolean isSmall() {
        return isSmall;
    }

    int rows() {
        return distinct.length;
    }

    /** How many rows are left once mirror images are merged. */
    int distinctRows() {
        return distinctRows;
    }

    /** A row's number among those. */
    int distinct(int row) {
        return distinct[row];
    }
}
