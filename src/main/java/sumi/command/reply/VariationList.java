package sumi.command.reply;

import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import sumi.game.Game;
import sumi.game.GameCursor;
import sumi.game.Variation;
import sumi.render.JsonLine;
import sumi.render.Reply;
import sumi.render.Style;

/** A game's lines, numbered, each with its comments. A star marks the one that the cursor follows. */
public record VariationList(List<Variation> lines, GameCursor cursor) implements Reply {
    private static final int MARGIN = 6;
    private static final int DEEPEST_INDENT = 8;

    /** @param move the number of the move that it follows, or 0 at the start */
    private record NumberedComment(int move, String text) {}

    @Override
    public void writeJson(JsonLine json) {
        json.putObjects(
                "lines",
                lines,
                (variation, item) -> item.put("transcript", variation.line().transcript())
                        .put("from", variation.line().moveNumber(variation.firstPly()))
                        .put("current", isCurrent(variation))
                        .putObjects(
                                "comments",
                                comments(variation),
                                (comment, own) -> own.put("move", comment.move).put("text", comment.text)));
    }

    @Override
    public void draw(PrintWriter out, Style style) {
        for (int number = 0; number < lines.size(); number++) {
            Variation variation = lines.get(number);
            String indent = " ".repeat(MARGIN + 2 * Math.min(variation.depth(), DEEPEST_INDENT));
            int room = Math.max(1, style.width() - indent.length());
            String label = String.format(Locale.ROOT, "%s%3d", isCurrent(variation) ? "*" : " ", number);
            String margin = style.bold(label) + indent.substring(Math.min(label.length(), MARGIN));
            for (String row : Style.wrap(variation.moves(), room)) {
                out.println((margin + row).stripTrailing());
                margin = indent;
            }
            for (NumberedComment comment : comments(variation)) {
                String text = (comment.move == 0 ? "Start" : "Move " + comment.move) + ": " + comment.text;
                text.lines()
                        .flatMap(line -> Style.wrap(line, room).stream())
                        .forEach(row -> out.println(indent + style.faint(row)));
            }
        }
    }

    private boolean isCurrent(Variation variation) {
        return variation.line().moves().equals(cursor.line().moves());
    }

    private List<NumberedComment> comments(Variation variation) {
        Game line = variation.line();
        return IntStream.rangeClosed(
                        variation.depth() == 0 ? 0 : variation.firstPly() + 1,
                        line.moves().size())
                .mapToObj(ply -> new NumberedComment(
                        line.moveNumber(ply) - 1,
                        cursor.tree().at(line.moves().subList(0, ply)).comment()))
                .filter(comment -> !comment.text.isEmpty())
                .toList();
    }
}
