package sumi.command.reply.review;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import sumi.analysis.GameReview;
import sumi.analysis.MoveReview;
import sumi.board.Color;
import sumi.game.GameTree;
import sumi.game.MoveNode;
import sumi.game.format.syntax.FileTags;
import sumi.io.AtomicFile;
import sumi.io.FileErrors;
import sumi.io.Overwrite;
import sumi.render.JsonLine;

/** One self-contained web page of reviews. They are streamed into it as JSON, which the page's scripts draw. */
public final class ReviewPage {
    private static final String STYLE_GOES_HERE = "<!-- style -->";
    private static final String DATA_GOES_HERE = "<!-- data and scripts -->";
    private static final List<String> SCRIPTS = List.of("drawing.js", "game.js", "player.js");

    private final Path path;
    private final Writer out;
    private boolean empty = true;

    /** Abandons a page with no game, which is not worth the file that it would replace. */
    private static final class NothingToShow extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    private ReviewPage(Path path, Writer out) {
        this.path = path;
        this.out = out;
    }

    /** The file is opened first, so that a bad path is refused before the work and not after it. */
    public static void write(Path path, Overwrite overwrite, Consumer<ReviewPage> addGames) {
        overwrite.confirmUnlessOfKind(path, "a review page", "<title>Sumi game review</title>");
        try {
            AtomicFile.writeText(path, out -> {
                String[] template = resource("review.html")
                        .replace(STYLE_GOES_HERE, "<style>\n" + resource("review.css") + "</style>")
                        .split(DATA_GOES_HERE, 2);
                ReviewPage page = new ReviewPage(path, out);
                out.write(template[0]);
                addGames.accept(page);
                if (page.empty) {
                    throw new NothingToShow();
                }
                for (String script : SCRIPTS) {
                    out.write("<script>\n" + resource(script) + "</script>\n");
                }
                out.write(template[1]);
            });
        } catch (NothingToShow _) {
            // The bad records have been reported.
        }
    }

    /** With the comments and variations of the game's tree. */
    public void add(ReviewReply reply, GameTree tree) {
        GameReview review = reply.reviewed().review();
        embed("game", json -> {
            reply.writeJson(json);
            json.put("heading", reply.heading())
                    .put("verdict", review.verdict())
                    .put("whose", reply.legend())
                    .putStrings(
                            "sides",
                            Stream.of(Color.values())
                                    .map(review::describeTotals)
                                    .toList())
                    .putObjects("words", review.moves(), ReviewPage::writeWords)
                    .putObjects(
                            "scores",
                            review.scores(),
                            (score, item) -> item.putScore("forBlack", score.forBlack(), score.exact())
                                    .put("exact", score.exact()))
                    .put("comment", FileTags.firstComment(tree))
                    .putObjects("replies", tree.root().replies(), ReviewPage::writeNode);
        });
        empty = false;
    }

    public void add(SummaryReply summary) {
        embed("player", json -> summary.writeJson(json.put("heading", summary.heading())));
    }

    private void embed(String kind, Consumer<JsonLine> members) {
        // Without a "<", no name can end the element or open another.
        String data = JsonLine.text(members).replace("<", "\\u003c");
        try {
            out.write("<script type=\"application/json\" class=\"" + kind + "\">" + data + "</script>\n");
        } catch (IOException e) {
            throw FileErrors.writing(path.toString(), e);
        }
    }

    private static void writeWords(MoveReview move, JsonLine json) {
        json.put("score", move.scoreText())
                .put("loss", move.loss() > 0 ? move.lossText() : ReviewReply.doubtText(move))
                .put("by", move.sourceLabel())
                .put("mistake", move.isMistake())
                .put("verdict", move.describe());
    }

    private static void writeNode(MoveNode node, JsonLine json) {
        json.put("move", node.move().toString())
                .put("comment", node.comment())
                .putObjects("replies", node.replies(), ReviewPage::writeNode);
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = requireNonNull(ReviewPage.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
