package sumi.game.format.syntax;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import sumi.board.Move;
import sumi.board.Position;
import sumi.game.Game;
import sumi.game.GameTree;
import sumi.game.MoveNode;
import sumi.game.Tag;
import sumi.io.BadInputException;

/** Adds variations, comments and tags to a main line, as a reader goes through the game's text again from its start. */
public final class TreeBuilder {
    /** A node that can still grow. */
    private static final class Draft {
        final Move move;
        final Duration time;
        final Position position;
        final List<Draft> replies = new ArrayList<>(1);
        final List<String> comments = new ArrayList<>();
        final List<Tag> tags = new ArrayList<>();

        Draft(Move move, Duration time, Position position) {
            this.move = move;
            this.time = time;
            this.position = position;
        }
    }

    /** Where a line that is being read stands, and where it stood before its last move. */
    private record Place(Draft node, Draft beforeLastMove) {}

    private final Game mainLine;
    private final Draft root;
    private final Deque<Place> outer = new ArrayDeque<>();

    private Place place;
    private int moves;

    public TreeBuilder(Game mainLine) {
        this.mainLine = mainLine;
        root = new Draft(Move.PASS, Duration.ZERO, mainLine.start());
        place = new Place(root, root);
        Draft node = root;
        for (int ply = 0; ply < mainLine.moves().size(); ply++) {
            node = reply(node, mainLine.moves().get(ply), mainLine.times().get(ply));
        }
    }

    /** Has {@code move} play on the current line. Returns false for a pass after the end, which is no move. */
    public boolean play(Consumer<GameBuilder> move) {
        GameBuilder next = new GameBuilder(mainLine.start(), place.node.position);
        try {
            move.accept(next);
            next.requireLegal();
        } catch (BadInputException e) {
            throw e.at("in a variation");
        }
        Draft node = place.node;
        for (Move played : next.moves()) {
            node = reply(node, played, Duration.ZERO);
        }
        place = new Place(node, place.node);
        return !next.moves().isEmpty();
    }

    /** Adds a line to the comment on the current position. */
    public void comment(String text) {
        place.node.comments.add(text);
    }

    public void tag(Tag tag) {
        place.node.tags.add(tag);
    }

    /** Opens a variation that goes on from here, as SGF's do. */
    public void openContinuation() {
        outer.push(place);
    }

    /** Opens a variation that replaces the last move, as PGN's do. */
    public void openAlternative() {
        outer.push(place);
        place = new Place(place.beforeLastMove, place.beforeLastMove);
    }

    public void closeVariation() {
        place = outer.pop();
    }

    public GameTree tree() {
        return new GameTree(mainLine, finished(root));
    }

    private Draft reply(Draft node, Move move, Duration time) {
        for (Draft reply : node.replies) {
            if (reply.move.equals(move)) {
                return reply;
            }
        }
        if (++moves > GameLimits.MAX_MOVES) {
            throw new BadInputException(GameLimits.TOO_MANY_MOVES);
        }
        node.replies.add(new Draft(move, time, node.position.play(move)));
        return node.replies.getLast();
    }

    private MoveNode finished(Draft node) {
        return new MoveNode(
                node.move,
                node.time,
                GameTree.asComment(String.join("\n", node.comments)),
                node.tags,
                node.replies.stream().map(this::finished).toList());
    }
}
