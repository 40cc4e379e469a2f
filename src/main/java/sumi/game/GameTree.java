package sumi.game;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import sumi.board.Move;
import sumi.board.Symmetry;

/**
 * A game with its variations and comments. It never changes. A path is the moves that lead to a place in it.
 *
 * @param recorded the line that the result belongs to, which need not stay the main one; it gives every line its start
 *     and its players
 */
public record GameTree(Game recorded, MoveNode root) {
    public static GameTree of(Game game) {
        return new GameTree(game, MoveNode.ROOT.merge(game, 0));
    }

    /** Whether it holds more than one line without comments. */
    public boolean isAnnotated() {
        return root.isAnnotated();
    }

    public Game mainLine() {
        return lineThrough(List.of());
    }

    /** The line that starts with this path, and then takes the main move at each fork. */
    public Game lineThrough(List<Move> path) {
        List<MoveNode> nodes = new ArrayList<>();
        for (MoveNode node = root; !node.replies().isEmpty(); node = nodes.getLast()) {
            nodes.add(
                    nodes.size() < path.size()
                            ? node.reply(path.get(nodes.size()))
                            : node.replies().getFirst());
        }
        List<Move> moves = nodes.stream().map(MoveNode::move).toList();
        Game line = new Game(
                recorded.start(), moves, nodes.stream().map(MoveNode::time).toList(), recorded.info());
        if (moves.equals(recorded.moves())) {
            return line;
        }
        GameInfo info = recorded.info().withResult(null);
        int common = line.pliesInCommon(recorded);
        // A move that leaves an imposed opening was the player's own choice.
        return line.withInfo(common < recorded.imposedPlies() ? info.withImposedPlies(common) : info);
    }

    public MoveNode at(List<Move> path) {
        MoveNode node = root;
        for (Move move : path) {
            node = node.reply(move);
        }
        return node;
    }

    /** With one more line from the same start. Where that leaves the tree, it is the last variation. */
    public GameTree with(Game line) {
        return new GameTree(recorded, root.merge(line, 0));
    }

    public GameTree withComment(List<Move> path, String text) {
        return edit(path, node -> node.withComment(asComment(text)));
    }

    /** With this {@linkplain Tag#ofReview verdict} on the path's last move. */
    public GameTree withReview(List<Move> path, Tag review) {
        return edit(path, node -> node.withReview(review));
    }

    public GameTree withoutReviews() {
        return new GameTree(recorded, root.withoutReviews());
    }

    /** The text as it is stored. Control characters go, as from a name, but the lines stay apart and indented. */
    public static String asComment(String text) {
        return GameInfo.requireDecoded(text)
                .lines()
                .map(line -> GameInfo.withoutControls(line).stripTrailing())
                .collect(joining("\n"))
                .strip();
    }

    /** Cut off after {@code plies} moves, in every line. */
    public GameTree upTo(int plies) {
        return new GameTree(recorded, root.cut(plies));
    }

    /** Without the moves after this path. */
    public GameTree endingAt(List<Move> path) {
        return edit(path, node -> node.cut(0));
    }

    public GameTree turned(Symmetry symmetry) {
        return new GameTree(recorded.turned(symmetry), root.turned(symmetry));
    }

    GameTree edit(List<Move> path, UnaryOperator<MoveNode> change) {
        return new GameTree(recorded, root.edit(path, change));
    }
}
