package sumi.game;

import java.util.ArrayList;
import java.util.List;
import sumi.board.Move;

/**
 * One line of a tree, as a list of them shows it.
 *
 * @param line from the start to this line's end
 * @param firstPly the index of its first move of its own
 * @param depth how many forks part it from the main line
 */
public record Variation(Game line, int firstPly, int depth) {
    /** The main line, and after each line those that leave it, the earliest first. */
    public static List<Variation> allOf(GameTree tree) {
        List<Variation> all = new ArrayList<>();
        new Variation(tree.mainLine(), 0, 0).addTo(all, tree);
        return all;
    }

    /** Its own moves, as {@code 3. c4 d3}. */
    public String moves() {
        List<Move> own = line.moves().subList(firstPly, line.moves().size());
        return own.isEmpty() ? "" : line.moveNumber(firstPly) + ". " + Move.spaced(own);
    }

    private void addTo(List<Variation> all, GameTree tree) {
        all.add(this);
        // The alternatives to a variation's first move belong to the line that it left.
        for (int ply = depth == 0 ? 0 : firstPly + 1; ply < line.moves().size(); ply++) {
            List<MoveNode> replies = tree.at(line.moves().subList(0, ply)).replies();
            for (MoveNode other : replies.subList(1, replies.size())) {
                List<Move> path = line.upTo(ply).play(other.move()).moves();
                new Variation(tree.lineThrough(path), ply, depth + 1).addTo(all, tree);
            }
        }
    }
}
