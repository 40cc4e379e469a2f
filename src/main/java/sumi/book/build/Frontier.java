package sumi.book.build;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import sumi.board.Position;
import sumi.board.PositionKey;
import sumi.book.entry.BookEntry;
import sumi.book.entry.Entries;
import sumi.book.entry.KnownMove;
import sumi.book.entry.Link;
import sumi.book.entry.Links;

/**
 * Where the next searches remove most doubt. A leaf's doubt is its deviation, times the {@link KnownMove#chances chance} of
 * the likeliest line to it. So the book grows deep where one move is clearly best, and wide where it cannot yet tell
 * several apart.
 *
 * <p>It remembers the greatest doubt behind each position, so choosing visits only the lines that it chooses.
 */
final class Frontier {
    private final Entries book;
    private final int plies;
    private final Map<PositionKey, Float> doubts = new HashMap<>();

    /**
     * A way on from a position.
     *
     * @param isSearch whether {@code position} is to be searched, or else followed
     * @param doubt the greatest that lies this way
     */
    private record Branch(Position position, boolean isSearch, double chance, double doubt) {
        double urgency() {
            return chance * doubt;
        }
    }

    /** Of positions that are at most {@code plies} moves into a game. */
    Frontier(Entries book, int plies) {
        this.book = book;
        this.plies = plies;
    }

    /** To be told of every position that changed, and of all that lead to one. */
    void forget(Collection<PositionKey> changed) {
        changed.forEach(doubts::remove);
    }

    /** Positions to add, most urgent first, and among them any of the book's own that lack a leaf. */
    List<Position> next(int count) {
        Map<PositionKey, Position> chosen = new LinkedHashMap<>();
        Set<PositionKey> followed = new HashSet<>();
        Queue<Branch> waiting =
                new PriorityQueue<>(Comparator.comparingDouble(Branch::urgency).reversed());
        waiting.add(new Branch(Position.START, !book.has(Position.START), 1, 1));
        while (chosen.size() < count && !waiting.isEmpty()) {
            Branch from = waiting.remove();
            if (from.isSearch) {
                chosen.putIfAbsent(PositionKey.of(from.position), from.position);
            } else if (followed.add(PositionKey.of(from.position))) {
                for (Branch branch : branches(from.position)) {
                    if (branch.doubt > 0) {
                        waiting.add(new Branch(
                                branch.position, branch.isSearch, from.chance * branch.chance, branch.doubt));
                    }
                }
            }
        }
        return List.copyOf(chosen.values());
    }

    private double doubtBehind(Position position) {
        PositionKey key = PositionKey.of(position);
        Float doubt = doubts.get(key);
        if (doubt == null) {
            doubt = (float) branches(key.position()).stream()
                    .mapToDouble(Branch::urgency)
                    .max()
                    .orElse(0);
            doubts.put(key, doubt);
        }
        return doubt;
    }

    private List<Branch> branches(Position position) {
        if (Position.START.empties() - position.empties() >= plies || position.isOver()) {
            return List.of();
        }
        BookEntry entry = book.findAsPlayed(position).orElseThrow();
        List<Link> links = book.links(position);
        List<KnownMove> moves = KnownMove.allOf(entry, links);
        double[] chances = KnownMove.chances(moves, entry.games());
        List<Branch> branches = new ArrayList<>();
        for (int index = 0; index < chances.length; index++) {
            KnownMove known = moves.get(index);
            Position next = position.play(known.move());
            double doubt = known.linked() ? doubtBehind(next) : known.value().deviation();
            branches.add(new Branch(next, !known.linked(), chances[index], doubt));
        }
        if (!entry.isSettled(Links.of(links))) {
            branches.add(new Branch(position, true, 1, Math.max(1, entry.value().deviation())));
        }
        return branches;
    }
}
