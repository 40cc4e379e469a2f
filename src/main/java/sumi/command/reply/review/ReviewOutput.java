package sumi.command.reply.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sumi.analysis.ReviewedGame;
import sumi.analysis.player.OwnGame;
import sumi.analysis.player.PlaySummary;
import sumi.analysis.player.PlayerName;
import sumi.game.GameTree;
import sumi.io.BadInputException;
import sumi.render.Reporter;

/** Shows reviews as they come, and puts them on a page too if there is one. */
public final class ReviewOutput {
    private final Reporter reporter;
    private final Optional<ReviewPage> page;
    private final List<OwnGame> ownGames = new ArrayList<>();

    public ReviewOutput(Reporter reporter, Optional<ReviewPage> page) {
        this.reporter = reporter;
        this.page = page;
    }

    public void showGame(ReviewedGame game) {
        reporter.show(onPage(game));
    }

    public void showOwnGame(PlayerName player, ReviewedGame game) {
        ownGames.add(OwnGame.of(game.number(), player, game.review()));
        reporter.show(new OwnGameRow(ownGames.getLast(), onPage(game)));
    }

    /** Of the player's games that were shown. */
    public void showSummary(PlayerName player) {
        SummaryReply summary = new SummaryReply(new PlaySummary(player.text(), ownGames));
        page.ifPresent(open -> open.add(summary));
        reporter.show(summary);
    }

    private ReviewReply onPage(ReviewedGame game) {
        ReviewReply reply = new ReviewReply(game);
        page.ifPresent(open -> open.add(reply, notes(game)));
        return reply;
    }

    private GameTree notes(ReviewedGame game) {
        try {
            return game.source().tree();
        } catch (BadInputException fault) {
            reporter.warn(fault.getMessage() + "; the page has this game's main line only");
            return GameTree.of(game.review().game());
        }
    }
}
