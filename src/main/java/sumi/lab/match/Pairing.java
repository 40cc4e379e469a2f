package sumi.lab.match;

import java.util.ArrayList;
import java.util.List;

/** Two engines that meet, by their indexes. */
record Pairing(int first, int second) {
    /** Everyone against everyone. */
    static List<Pairing> roundRobin(int engines) {
        List<Pairing> pairings = new ArrayList<>();
        for (int first = 0; first < engines; first++) {
            for (int second = first + 1; second < engines; second++) {
                pairings.add(new Pairing(first, second));
            }
        }
        return List.copyOf(pairings);
    }
}
