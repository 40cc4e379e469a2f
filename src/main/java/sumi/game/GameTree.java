package sumi.game;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import sumi.board.Move;
import sumi.board.Position;

/**
 * A game with its variations. It never changes. At each fork the first branch is the main one.
 *
 * @param info whose result is that of the main line
 */
public record GameTree(Position start, GameInfo info, List<Branch> branches) {
    /** A move, what it took, and the moves that have been played after it. */
    public record Branch(Move move, Duration time, List<Branch> replies) {
        public Branch {
            replies = List.copyOf(replies);
        }
    }

    public GameTree {
        branches = List.copyOf(branches);
    }

    public static GameTree of(Game game) {
        return new GameTree(game.start(), game.info(), merge(List.of(), game, 0));
    }

    /** The tree with one more line from the same start. Where that leaves the tree, it is the last branch. */
    public GameTree with(Game line) {
        List<Branch> merged = merge(branches, line, 0);
        boolean sameMainLine = mainPath(merged).size() == mainPath(branches).size();
        return new GameTree(start, sameMainLine ? info : info.withResult(null), merged);
    }

    public GameTree withInfo(GameInfo newInfo) {
        return new GameTree(start, newInfo, branches);
    }

    /** The line that starts with these moves of the tree, and then takes the main branch at each fork. */
    public Game lineThrough(List<Move> moves) {
        List<Branch> path = new ArrayList<>();
        List<Branch> choices = branches;
        boolean main = true;
        for (Move move : moves) {
            int index = indexOf(move, choices);
            main &= index == 0;
            path.add(choices.get(index));
            choices = path.getLast().replies;
        }
        path.addAll(mainPath(choices));
        return new Game(
                start,
                path.stream().map(Branch::move).toList(),
                path.stream().map(Branch::time).toList(),
                main ? info : info.withResult(null));
    }

    private static List<Branch> mainPath(List<Branch> choices) {
        List<Branch> path = new ArrayList<>();
        for (List<Branch> next = choices; !next.isEmpty(); next = next.getFirst().replies) {
            path.add(next.getFirst());
        }
        return path;
    }

    /** The branches with the line's moves from {@code ply} on. A move that is there already keeps its time. */
    private static List<Branch> merge(List<Branch> branches, Game line, int ply) {
        if (ply == line.moves().size()) {
            return branches;
        }
        Move move = line.moves().get(ply);
        List<Branch> merged = new ArrayList<>(branches);
        if (indexOf(move, merged) < 0) {
            merged.add(new Branch(move, line.times().get(ply), List.of()));
        }
        int index = indexOf(move, merged);
        Branch taken = merged.get(index);
        merged.set(index, new Branch(move, taken.time, merge(taken.replies, line, ply + 1)));
        return merged;
    }

    private static int indexOf(Move move, List<Branch> branches) {
        return branches.stream().map(Branch::move).toList().indexOf(move);
    }
}
