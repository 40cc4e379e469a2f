package sumi.book.build;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.PositionKey;
import sumi.book.entry.BookEntry;
import sumi.book.entry.BookValue;
import sumi.book.entry.Entries;
import sumi.book.entry.Link;
import sumi.book.entry.Links;
import sumi.eval.Score;

/**
 * Where the next searches remove most doubt. A leaf's doubt is its deviation, times the chance of the likeliest line to
 * it. Half of a move's chance comes from how near it is to the best, in deviations, and half from how often people
 * played it. So the book grows deep where one move is clearly best, and wide where it cannot yet tell several apart.
 *
 * <p>It remembers the greatest doubt behind each position, so choosing visits only the lines that it chooses.
 */
final class Frontier {
    /** Chances fall by this power of a loss and not exponentially, so that early blunders get an answer too. */
    private static final int LOSS_EXPONENT = 6;

    /** A proved score has no deviation, but people still play a move that loses little. */
    private static final int LEAST_SPREAD = Score.DISC / 2;

    private static final double SHARE_OF_GAMES = 0.5;

    /** Games say little until there are about this many. */
    private static final int FEW_GAMES = 10;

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

    private record Candidate(Move move, BookValue value, int games, boolean linked) {}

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
        List<Candidate> moves = candidates(entry, links);
        double[] chances = chances(moves, entry.games());
        List<Branch> branches = new ArrayList<>();
        for (int index = 0; index < chances.length; index++) {
            Candidate move = moves.get(index);
            Position next = position.play(move.move);
            double doubt = move.linked ? doubtBehind(next) : move.value.deviation();
            branches.add(new Branch(next, !move.linked, chances[index], doubt));
        }
        if (!entry.isSettled(Links.of(links))) {
            branches.add(new Branch(position, true, 1, Math.max(1, entry.value().deviation())));
        }
        return branches;
    }

    /** Mirror images of a move count once. */
    private static List<Candidate> candidates(BookEntry entry, List<Link> links) {
        List<Candidate> moves = new ArrayList<>();
        Set<PositionKey> seen = new HashSet<>();
        for (Link link : links) {
            if (seen.add(link.next().key())) {
                moves.add(new Candidate(link.move(), link.value(), link.next().games(), true));
            }
        }
        Optional<Candidate> leaf = entry.leafBeside(Links.of(links))
                .map(found ->
                        new Candidate(found.move(), found.value(entry.position().empties()), 0, false));
        leaf.ifPresent(moves::add);
        return moves;
    }

    private static double[] chances(List<Candidate> moves, int gamesHere) {
        int best = moves.stream().mapToInt(move -> move.value.score()).max().orElse(0);
        double[] chances = new double[moves.size()];
        double total = 0;
        double gamesOn = 0;
        for (int index = 0; index < chances.length; index++) {
            BookValue value = moves.get(index).value;
            double deviations = (double) (best - value.score()) / Math.max(LEAST_SPREAD, value.deviation());
            chances[index] = StrictMath.pow(1 + deviations / LOSS_EXPONENT, -LOSS_EXPONENT);
            total += chances[index];
            gamesOn += moves.get(index).games;
        }
        // Games that left the book here, and a few more, are taken to have followed the values.
        double games = Math.max(gamesHere, gamesOn) + FEW_GAMES;
        for (int index = 0; index < chances.length; index++) {
            double byValue = chances[index] / total;
            double byGames = (moves.get(index).games + (games - gamesOn) * byValue) / games;
            chances[index] = (1 - SHARE_OF_GAMES) * byValue + SHARE_OF_GAMES * byGames;
        }
        return chances;
    }
}
