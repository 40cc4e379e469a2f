package sumi.puzzle.puyo;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import sumi.io.BadInputException;

/** Tries every way to place some known pairs in turn, for the one chain that scores most. */
public final class Planner {
    private static final int MAX_PAIRS = 4;

    /** The last placement fires the chain. When nothing can be fired there is none, and the chain has no steps. */
    public record Plan(List<Placement> placements, Chain chain) {}

    private final List<List<Placement>> choices;
    private final BooleanSupplier stopped;
    private final List<Placement> line = new ArrayList<>();
    private Plan best;

    private Planner(Field field, List<Pair> pairs, BooleanSupplier stopped) {
        this.choices = pairs.stream().map(Pair::placements).toList();
        this.stopped = stopped;
        this.best = new Plan(List.of(), new Chain(List.of(), 0, field));
    }

    /** Of equal scores, the longer chain is better, and then the one that is fired sooner. */
    public static Plan best(Field field, List<Pair> pairs, BooleanSupplier stopped) {
        if (pairs.isEmpty() || pairs.size() > MAX_PAIRS) {
            throw new BadInputException("give 1 to " + MAX_PAIRS + " pairs, not " + pairs.size());
        }
        Planner planner = new Planner(field, pairs, stopped);
        planner.search(field);
        return planner.best;
    }

    private void search(Field field) {
        if (line.size() == choices.size() || field.isGameOver()) {
            return;
        }
        if (stopped.getAsBoolean()) {
            throw new CancellationException();
        }
        for (Placement placement : choices.get(line.size())) {
            line.add(placement);
            Chain chain = Chain.fire(placement.dropOn(field));
            if (beatsBest(chain)) {
                best = new Plan(List.copyOf(line), chain);
            }
            search(chain.field());
            line.removeLast();
        }
    }

    private boolean beatsBest(Chain chain) {
        if (chain.score() != best.chain().score()) {
            return chain.score() > best.chain().score();
        }
        if (chain.length() != best.chain().length()) {
            return chain.length() > best.chain().length();
        }
        return line.size() < best.placements().size();
    }
}
