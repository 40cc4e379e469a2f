package sumi.command.reply;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.file.Path;
import java.util.function.Consumer;
import sumi.io.AtomicFile;
import sumi.io.FileErrors;
import sumi.io.Overwrite;
import sumi.render.JsonLine;

/** One self-contained web page of reviews. They are streamed into it as JSON, which the page's script draws. */
public final class ReviewPage implements Consumer<ReviewReply> {
    private static final String GAMES_GO_HERE = "<!-- games -->";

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
                String[] template = template().split(GAMES_GO_HERE, 2);
                ReviewPage page = new ReviewPage(path, out);
                out.write(template[0]);
                addGames.accept(page);
                if (page.empty) {
                    throw new NothingToShow();
                }
                out.write(template[1]);
            });
        } catch (NothingToShow _) {
            // The bad records have been reported.
        }
    }

    @Override
    public void accept(ReviewReply reply) {
        String game = JsonLine.text(json -> {
            reply.writeJson(json);
            json.put("heading", reply.heading())
                    .put("verdict", reply.verdict())
                    .putStrings("boards", reply.review().game().positions())
                    .putObjects(
                            "scores",
                            reply.review().scores(),
                            (score, item) -> item.putScore("forBlack", score.forBlack(), score.exact())
                                    .put("exact", score.exact()));
        });
        try {
            // Without a "<", no name can end the element or open another.
            out.write("<script type=\"application/json\">" + game.replace("<", "\\u003c") + "</script>\n");
        } catch (IOException e) {
            throw FileErrors.writing(path.toString(), e);
        }
        empty = false;
    }

    private static String template() throws IOException {
        try (InputStream in = requireNonNull(ReviewPage.class.getResourceAsStream("review.html"))) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
