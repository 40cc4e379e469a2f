package sumi.command.reply;

import java.io.PrintWriter;
import sumi.game.format.FileRecord;
import sumi.game.format.GameList;
import sumi.game.format.syntax.ParsedGame;
import sumi.render.JsonLine;
import sumi.render.Reply;
import sumi.render.Style;

/** The games of a file, a line each. */
public record GameListing(GameList games) implements Reply {
    @Override
    public void writeJson(JsonLine json) {
        json.putStrings("games", games.items().stream().map(GameList::label).toList())
                .put("complete", games.complete());
    }

    @Override
    public void draw(PrintWriter out, Style style) {
        for (FileRecord<ParsedGame> item : games.items()) {
            String whole = GameList.label(item);
            // A pipe gets all of it, and a terminal what fits a line.
            String label = style.isPlain()
                    ? whole
                    : Style.wrap(whole, style.width()).getFirst().replaceFirst("[ ·]+$", "");
            out.println(style.glyph(label, label.replace('–', '-').replace('·', '|')));
        }
        if (!games.complete()) {
            out.println(style.faint("More games follow."));
        }
    }
}
