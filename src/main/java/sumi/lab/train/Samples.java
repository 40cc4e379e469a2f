package sumi.lab.train;

import java.util.Arrays;
import java.util.random.RandomGenerator;

/** Positions, each labelled with a {@link sumi.eval.Score} for its mover. A flat array, for they come by the million. */
final class Samples {
    private static final int WORDS = 3;

    private long[] words = new long[64 * WORDS];
    private int size;

    void add(long player, long opponent, int label) {
        if (size * WORDS == words.length) {
            words = Arrays.copyOf(words, 2 * words.length);
        }
        words[WORDS * size] = player;
        words[WORDS * size + 1] = opponent;
        relabel(size++, label);
    }

    void relabel(int index, int label) {
        words[WORDS * index + 2] = label;
    }

    void clear() {
        size = 0;
    }

    void shuffle(RandomGenerator random) {
        for (int index = size - 1; index > 0; index--) {
            int other = random.nextInt(index + 1);
            for (int word = 0; word < WORDS; word++) {
                long kept = words[WORDS * index + word];
                words[WORDS * index + word] = words[WORDS * other + word];
                words[WORDS * other + word] = kept;
            }
        }
    }

    int size() {
        return size;
    }

    long player(int index) {
        return words[WORDS * index];
    }

    long opponent(int index) {
        return words[WORDS * index + 1];
    }

    int label(int index) {
        return (int) words[WORDS * index + 2];
    }
}
