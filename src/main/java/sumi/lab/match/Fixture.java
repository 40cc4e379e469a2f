package sumi.lab.match;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sumi.board.Color;

/**
 * A game's place in the schedule. In each round every pairing plays a pair of games, from that round's opening, with
 * the colours swapped. All follows from the game's number, so shards and resumed or lengthened runs agree on it.
 *
 * @param number from 1
 * @param round from 0
 */
record Fixture(int number, int round, Pairing pairing) {
    static Fixture numbered(int number, int engines) {
        List<Pairing> pairings = Pairing.roundRobin(engines);
        int pairIndex = (number - 1) / 2;
        return new Fixture(number, pairIndex / pairings.size(), pairings.get(pairIndex % pairings.size()));
    }

    /** The schedule that gives each pairing this many games. An odd count leaves the last pairs half played. */
    static Stream<Fixture> schedule(int engines, int games) {
        int rounds = (games + 1) / 2;
        return IntStream.rangeClosed(1, rounds * 2 * Pairing.roundRobin(engines).size())
                .mapToObj(number -> numbered(number, engines))
                .filter(fixture -> fixture.opensPair() || fixture.round < games / 2);
    }

    /** The number of its pair, from 1. */
    int pair() {
        return (number + 1) / 2;
    }

    int engine(Color side) {
        return opensPair() == (side == Color.BLACK) ? pairing.first() : pairing.second();
    }

    private boolean opensPair() {
        return number % 2 == 1;
    }
}
