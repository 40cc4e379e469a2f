package sumi.game;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import sumi.board.Move;
import sumi.board.Symmetry;

/**
 * A move in a {@link GameTree}, with all that follows it. A path is the moves that lead down from a node.
 *
 * @param comment on the position after the move; empty for none
 * @param tags marks and other properties of the move or the position after it
 * @param replies the main one first
 */
public record MoveNode(Move move, Duration time, String comment, List<Tag> tags, List<MoveNode> replies) {
    /** Stands for the start, which no move leads to. */
    static final MoveNode ROOT = new MoveNode(Move.PASS, Duration.ZERO, "", List.of(), List.of());

    public MoveNode {
        tags = List.copyOf(tags);
        replies = List.copyOf(replies);
    }

    /** Whether it or any node below has a comment or a choice of replies. */
    public boolean isAnnotated() {
        return !comment.isEmpty() || replies.size() > 1 || replies.stream().anyMatch(MoveNode::isAnnotated);
    }

    public boolean hasVariations() {
        return replies.size() > 1 || replies.stream().anyMatch(MoveNode::hasVariations);
    }

    MoveNode reply(Move played) {
        return replies.get(indexOf(played));
    }

    MoveNode withComment(String text) {
        return new MoveNode(move, time, text, tags, replies);
    }

    /** With this verdict in place of any other. */
    MoveNode withReview(Tag review) {
        List<Tag> all = Stream.concat(Stream.of(review), tagsButReview()).toList();
        return new MoveNode(move, time, comment, all, replies);
    }

    MoveNode withoutReviews() {
        List<MoveNode> bare = replies.stream().map(MoveNode::withoutReviews).toList();
        return new MoveNode(move, time, comment, tagsButReview().toList(), bare);
    }

    /** With the line's moves from {@code ply} on. A new move comes last, and one that is there keeps its time. */
    MoveNode merge(Game line, int ply) {
        if (ply == line.moves().size()) {
            return this;
        }
        Move next = line.moves().get(ply);
        if (indexOf(next) >= 0) {
            return edit(List.of(next), reply -> reply.merge(line, ply + 1));
        }
        List<MoveNode> grown = new ArrayList<>(replies);
        grown.add(new MoveNode(next, line.times().get(ply), "", List.of(), List.of()).merge(line, ply + 1));
        return withReplies(grown);
    }

    /** With the node at the end of the path changed. */
    MoveNode edit(List<Move> path, UnaryOperator<MoveNode> change) {
        if (path.isEmpty()) {
            return change.apply(this);
        }
        List<MoveNode> edited = new ArrayList<>(replies);
        int index = indexOf(path.getFirst());
        edited.set(index, replies.get(index).edit(path.subList(1, path.size()), change));
        return withReplies(edited);
    }

    /** With each move of the path first among its alternatives. */
    MoveNode promote(List<Move> path) {
        if (path.isEmpty()) {
            return this;
        }
        List<MoveNode> ordered = new ArrayList<>(replies);
        ordered.addFirst(ordered.remove(indexOf(path.getFirst())).promote(path.subList(1, path.size())));
        return withReplies(ordered);
    }

    MoveNode without(Move unwanted) {
        return withReplies(
                replies.stream().filter(reply -> !reply.move.equals(unwanted)).toList());
    }

    /** With no more than {@code plies} moves after it. */
    MoveNode cut(int plies) {
        return withReplies(
                plies == 0
                        ? List.of()
                        : replies.stream().map(reply -> reply.cut(plies - 1)).toList());
    }

    MoveNode turned(Symmetry symmetry) {
        return new MoveNode(
                symmetry.apply(move),
                time,
                WaitingMoves.turned(comment, symmetry),
                Tag.turned(tags, symmetry),
                replies.stream().map(reply -> reply.turned(symmetry)).toList());
    }

    private Stream<Tag> tagsButReview() {
        return tags.stream().filter(tag -> tag.review().isEmpty());
    }

    private MoveNode withReplies(List<MoveNode> newReplies) {
        return new MoveNode(move, time, comment, tags, newReplies);
    }

    private int indexOf(Move played) {
        return replies.stream().map(MoveNode::move).toList().indexOf(played);
    }
}
