package sumi.command;

import static java.util.stream.Collectors.joining;

import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import sumi.analysis.BoardFeatures;
import sumi.board.Color;
import sumi.board.Move;
import sumi.render.JsonLine;
import sumi.render.Numbers;
import sumi.render.Reply;
import sumi.render.Reporter;
import sumi.render.Style;
import sumi.session.Session;

@Command(name = "features", description = "Show mobility, stable discs and the parity of the empty regions.")
final class FeaturesCommand implements Query {
    @Override
    public Reply run(Session session, Request request, Reporter reporter) {
        BoardFeatures features = new BoardFeatures(session.position());
        return Reply.of(json -> write(features, json), (out, style) -> draw(features, out, style));
    }

    private static void write(BoardFeatures features, JsonLine json) {
        for (Color side : Color.values()) {
            json.putObject(
                    side.name().toLowerCase(Locale.ROOT),
                    own -> own.putStrings("moves", Move.allIn(features.moves(side)))
                            .putStrings("stable", Move.allIn(features.stableDiscs(side))));
        }
        json.putObjects(
                        "moves",
                        legalSquares(features),
                        (move, item) -> item.put("move", move.toString()).put("replies", features.repliesTo(move)))
                .putObjects(
                        "regions",
                        features.regions(),
                        (region, item) -> item.putStrings("squares", Move.allIn(region.squares()))
                                .put("odd", region.isOdd()));
    }

    private static void draw(BoardFeatures features, PrintWriter out, Style style) {
        for (Color side : Color.values()) {
            print(side + " has " + listed(features.moves(side), "move"), out, style);
            print(side + " has " + listed(features.stableDiscs(side), "stable disc"), out, style);
        }
        if (!legalSquares(features).isEmpty()) {
            String replies = legalSquares(features).stream()
                    .map(move -> move + " " + features.repliesTo(move))
                    .collect(joining(", "));
            print("Replies left to " + features.position().toMove().opponent() + ": " + replies, out, style);
        }
        for (BoardFeatures.EmptyRegion region : features.regions()) {
            print((region.isOdd() ? "Odd" : "Even") + " region of " + listed(region.squares(), "square"), out, style);
        }
    }

    private static List<Move> legalSquares(BoardFeatures features) {
        return Move.allIn(features.position().mobility());
    }

    private static String listed(long squares, String noun) {
        return Numbers.counted(Long.bitCount(squares), noun)
                + (squares == 0 ? "" : ": " + Move.spaced(Move.allIn(squares)));
    }

    private static void print(String text, PrintWriter out, Style style) {
        Style.wrap(text, style.width()).forEach(out::println);
    }
}
