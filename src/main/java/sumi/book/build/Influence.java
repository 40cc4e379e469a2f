package sumi.book.build;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import sumi.board.Position;
import sumi.board.PositionKey;
import sumi.book.entry.Backup;
import sumi.book.entry.BookEntry;
import sumi.book.entry.BookValue;
import sumi.book.entry.Entries;
import sumi.book.entry.KnownMove;

/**
 * How much of what players read in a book rests on each leaf. A game looks up every position on its way, and each of
 * their values is made of those of its moves, by their {@link Backup#shares shares}. So a best move's leaf weighs far
 * more than a blunder's, even if as many games end in both.
 */
final class Influence {
    private final Entries book;
    private final Map<PositionKey, Node> nodes = new HashMap<>();

    /** Line by line, and each position after all that it leads to. */
    private final List<Node> inOrder = new ArrayList<>();

    private record Edge(Node to, double chance, double share) {}

    private static final class Node {
        final Position position;
        final List<Edge> edges = new ArrayList<>();
        double shareOfLeaf;
        double chanceOfReaching;

        /** The look-ups in a game that rest on this position's value. */
        double weight;

        Node(Position position) {
            this.position = position;
        }
    }

    /** Passes over all that the start leads to. */
    Influence(Entries book) {
        this.book = book;
        if (book.has(Position.START)) {
            visit(Position.START).chanceOfReaching = 1;
        }
        for (Node node : inOrder.reversed()) {
            node.weight += node.chanceOfReaching;
            for (Edge edge : node.edges) {
                edge.to.chanceOfReaching += node.chanceOfReaching * edge.chance;
                edge.to.weight += node.weight * edge.share;
            }
        }
    }

    /**
     * Those of these entries at which a search to this level removes most doubt. They come line by line, and turned as
     * their lines play them, so that a search finds much of its neighbours' in the table.
     */
    List<Position> heaviest(List<BookEntry> entries, int level, int count) {
        record Ranked(BookEntry entry, double gain) {}
        Map<PositionKey, Position> chosen = new LinkedHashMap<>();
        entries.stream()
                .map(entry -> new Ranked(entry, weightOfLeaf(entry.key()) * doubtRemoved(entry, level)))
                .sorted(Comparator.comparingDouble(Ranked::gain).reversed())
                .limit(count)
                .forEach(ranked -> chosen.put(ranked.entry.key(), ranked.entry.position()));
        List<Position> positions = new ArrayList<>();
        for (Node node : inOrder) {
            if (chosen.remove(PositionKey.of(node.position)) != null) {
                positions.add(node.position);
            }
        }
        // What is left is out of the start's reach.
        positions.addAll(chosen.values());
        return positions;
    }

    double weightOfLeaf(PositionKey key) {
        Node node = nodes.get(key);
        return node == null ? 0 : node.weight * node.shareOfLeaf;
    }

    private static int doubtRemoved(BookEntry entry, int level) {
        int empties = entry.position().empties();
        int after = BookValue.searched(0, level, empties).deviation();
        return entry.leaf()
                .map(leaf -> Math.max(0, leaf.value(empties).deviation() - after))
                .orElse(0);
    }

    private Node visit(Position position) {
        PositionKey key = PositionKey.of(position);
        Node node = nodes.get(key);
        if (node != null) {
            return node;
        }
        node = new Node(position);
        nodes.put(key, node);
        BookEntry entry = book.findAsPlayed(position).orElseThrow();
        List<KnownMove> moves = KnownMove.allOf(entry, book.links(position));
        double[] chances = KnownMove.chances(moves, entry.games());
        double[] shares = Backup.shares(moves.stream().map(KnownMove::value).toList());
        for (int index = 0; index < chances.length; index++) {
            KnownMove known = moves.get(index);
            if (known.linked()) {
                node.edges.add(new Edge(visit(position.play(known.move())), chances[index], shares[index]));
            } else {
                node.shareOfLeaf = shares[index];
            }
        }
        inOrder.add(node);
        return node;
    }
}
