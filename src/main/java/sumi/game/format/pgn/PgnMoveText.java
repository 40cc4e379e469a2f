package sumi.game.format.pgn;

import java.util.List;
import sumi.board.Color;
import sumi.game.GameTree;
import sumi.game.MoveNode;
import sumi.game.Tag;
import sumi.game.format.syntax.FileTags;

/** Writes what follows a game's tags: the moves, with variations in brackets and comments in braces. */
final class PgnMoveText {
    private static final int LINE_LENGTH = 79;

    private final StringBuilder text = new StringBuilder();

    /** 1 if White moved first, so that Black's plies are always the even ones. */
    private final int firstPly;

    /** Whether White's move needs its number, as it does at the start and after a comment or a variation. */
    private boolean interrupted = true;

    private PgnMoveText(Color first) {
        firstPly = first == Color.BLACK ? 0 : 1;
    }

    static String write(GameTree tree, String score) {
        PgnMoveText writer = new PgnMoveText(tree.recorded().start().toMove());
        marks(tree.root()).forEach(writer::word);
        writer.comment(FileTags.firstComment(tree));
        writer.replies(tree.root(), writer.firstPly);
        writer.word(score);
        return writer.text.toString();
    }

    private void replies(MoveNode node, int ply) {
        if (node.replies().isEmpty()) {
            return;
        }
        MoveNode main = node.replies().getFirst();
        move("", main, ply);
        for (MoveNode variation : node.replies().subList(1, node.replies().size())) {
            interrupted = true;
            move("(", variation, ply);
            replies(variation, ply + 1);
            text.append(')');
            interrupted = true;
        }
        replies(main, ply + 1);
    }

    private void move(String bracket, MoveNode node, int ply) {
        int number = ply / 2 + 1;
        String label = ply % 2 == 0 ? number + ". " : interrupted ? number + "... " : "";
        List<String> marks = marks(node);
        String joined = marks.isEmpty() || marks.getFirst().startsWith("$") ? "" : marks.getFirst();
        word(bracket + label + (node.move().isPass() ? "--" : node.move().toString()) + joined);
        marks.stream().skip(joined.isEmpty() ? 0 : 1).forEach(this::word);
        interrupted = false;
        node.tags().stream()
                .flatMap(tag -> tag.review().stream())
                .forEach(review -> comment(PgnAnnotations.asCommand(review)));
        comment(node.comment());
    }

    private static List<String> marks(MoveNode node) {
        return FileTags.ofMove(Tag.Format.PGN, node.tags()).stream()
                .map(Tag::name)
                .toList();
    }

    /** Braces have no escape, so text that would end them, or look like a tag, goes into comments to the line's end. */
    private void comment(String comment) {
        if (comment.isEmpty()) {
            return;
        }
        interrupted = true;
        if (!comment.contains("}") && !comment.contains("\n[")) {
            word("{" + comment + "}");
            return;
        }
        comment.lines().forEach(line -> word("; " + line + "\n"));
    }

    private void word(String word) {
        int column = text.length() - text.lastIndexOf("\n") - 1;
        if (column > 0) {
            text.append(column + 1 + word.length() > LINE_LENGTH ? '\n' : ' ');
        }
        text.append(word);
    }
}
