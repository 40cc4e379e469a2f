package sumi.lab.train;

import static sumi.eval.Features.GROUPS;

import java.util.ArrayList;
import java.util.List;
import sumi.eval.Block;
import sumi.eval.RowLayout;

/**
 * Sums one block's gradient over a minibatch, and hands it to an {@link Optimiser}. Each weight belongs to one job, which
 * takes the samples in a fixed order, so the result does not depend on the threads.
 */
final class Gradient {
    private final RowLayout layout;
    private final Minibatch batch;
    private final Backpropagation layers;
    private final Optimiser optimiser;

    /** By row, for sorting. All are 0 between jobs. */
    private final int[] counters;

    Gradient(RowLayout layout, Minibatch batch, Backpropagation layers, Optimiser optimiser) {
        this.layout = layout;
        this.batch = batch;
        this.layers = layers;
        this.optimiser = optimiser;
        counters = new int[layout.distinctRows()];
    }

    /** They may run at once, when every sample has been through the layers and back. */
    List<Runnable> jobs() {
        List<Runnable> jobs = new ArrayList<>();
        jobs.add(this::updateBiasesAndHeads);
        layout.tables().forEach(table -> jobs.add(new TableJob(table)));
        return jobs;
    }

    private void updateBiasesAndHeads() {
        float[] biases = new float[layers.block().biases.length];
        float[] heads = new float[layers.block().heads.length];
        for (int sample = 0; sample < Minibatch.SIZE; sample++) {
            layers.addBiasGradient(sample, biases);
            layers.addHeadGradient(sample, heads);
        }
        optimiser.updateBiases(biases);
        optimiser.updateHeads(heads);
    }

    /** Sorts a table's uses by row, by counting, so that a row is read and written just once a batch. */
    private final class TableJob implements Runnable {
        private static final int ROWS_FETCHED_TOGETHER = 32;

        private final RowLayout.TableRows table;
        private final int[] inputs;
        private final int[] usedRows;
        private final int[] uses;
        private final float[] gradient = new float[Block.WIDTH];

        /** Keeps {@link Optimiser#touch} from being optimised away. */
        @SuppressWarnings("unused")
        private int touched;

        TableJob(RowLayout.TableRows table) {
            this.table = table;
            inputs = table.inputs().stream().mapToInt(Integer::intValue).toArray();
            uses = new int[Minibatch.SIZE * inputs.length];
            usedRows = new int[uses.length + 1];
        }

        @Override
        public void run() {
            countUses();
            int rows = listUsedRows();
            sortUses(rows);
            for (int first = 0, from = 0; first < rows; first += ROWS_FETCHED_TOGETHER) {
                int end = Math.min(rows, first + ROWS_FETCHED_TOGETHER);
                for (int index = first; index < end; index++) {
                    touched ^= optimiser.touch(usedRows[index]);
                }
                for (int index = first; index < end; index++) {
                    int row = usedRows[index];
                    layers.rowGradient(uses, from, counters[row], gradient);
                    optimiser.updateRow(row, gradient);
                    from = counters[row];
                    counters[row] = 0;
                }
            }
        }

        private void countUses() {
            for (int input : inputs) {
                for (int row : batch.rowsByInput[input]) {
                    counters[row]++;
                }
            }
        }

        /** Lists the rows that are used in the order of memory, which is the quickest to fetch. Returns how many. */
        private int listUsedRows() {
            int rows = 0;
            for (int row = table.firstRow(); row < table.endRow(); row++) {
                // Written every time and kept only for a used row, since a branch here could not be predicted.
                usedRows[rows] = row;
                rows += -counters[row] >>> 31;
            }
            return rows;
        }

        /** Leaves in each row's counter where its uses end. */
        private void sortUses(int rows) {
            for (int index = 0, start = 0; index < rows; index++) {
                int count = counters[usedRows[index]];
                counters[usedRows[index]] = start;
                start += count;
            }
            for (int input : inputs) {
                int[] selected = batch.rowsByInput[input];
                for (int sample = 0; sample < Minibatch.SIZE; sample++) {
                    uses[counters[selected[sample]]++] = sample * GROUPS + input % GROUPS;
                }
            }
        }
    }
}
