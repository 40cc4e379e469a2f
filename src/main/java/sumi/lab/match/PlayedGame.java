package sumi.lab.match;

import java.io.PrintWriter;
import org.jspecify.annotations.Nullable;
import sumi.board.Color;
import sumi.game.Game;
import sumi.game.format.GameFormat;
import sumi.render.JsonLine;
import sumi.render.Reply;
import sumi.render.Style;

/**
 * A game that has ended. Its JSON is also its line in the results file.
 *
 * @param game with its players and result
 * @param openingPlies how many of its moves the engines were given
 */
record PlayedGame(
        Fixture fixture,
        Game game,
        int openingPlies,
        @Nullable Forfeit forfeit) implements Reply {
    /** In discs; a forfeit is lost by 64. */
    int margin(Color side) {
        int forBlack = (int) game.result().orElseThrow().margin();
        return side == Color.BLACK ? forBlack : -forBlack;
    }

    /** 2 for a win, 1 for a draw. */
    int halfPoints(Color side) {
        return 1 + Integer.signum(margin(side));
    }

    boolean startsWith(Game opening) {
        return game.start().equals(opening.start())
                && game.upTo(openingPlies).moves().equals(opening.moves());
    }

    @Override
    public void writeJson(JsonLine json) {
        json.put("game", fixture.number())
                .put("black", game.info().black())
                .put("white", game.info().white())
                .put("margin", margin(Color.BLACK));
        if (forfeit != null) {
            json.put("forfeit", forfeit.reason().toString()).put("detail", forfeit.detail());
        }
        json.put("openingPlies", openingPlies).put("ggf", GameFormat.GGF.write(game));
    }

    @Override
    public void draw(PrintWriter out, Style style) {
        String ending = forfeit == null
                ? game.result().orElseThrow().toString()
                : (margin(Color.BLACK) < 0 ? Color.BLACK : Color.WHITE) + " forfeits (" + forfeit.reason() + "): "
                        + forfeit.detail();
        out.println("Game " + fixture.number() + ", " + game.info().black() + " against "
                + game.info().white() + ": " + ending);
    }
}
