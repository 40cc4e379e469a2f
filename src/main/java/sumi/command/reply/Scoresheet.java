package sumi.command.reply;

import java.io.PrintWriter;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.game.Game;
import sumi.render.JsonLine;
import sumi.render.Reply;
import sumi.render.Style;

/** The board with each move's number on a disc of the colour that it was played in. It reads back as the game. */
public record Scoresheet(Game game) implements Reply {
    @Override
    public void writeJson(JsonLine json) {
        json.put("start", game.start().toString()).put("transcript", game.transcript());
    }

    @Override
    public void draw(PrintWriter out, Style style) {
        Position discs = game.unflipped();
        Map<Move, Integer> numbers = game.moveNumbers();
        out.println(style.faint("    a   b   c   d   e   f   g   h"));
        for (int row = 0; row < 8; row++) {
            StringBuilder line = new StringBuilder(style.faint((row + 1) + " "));
            for (int column = 0; column < 8; column++) {
                Move square = Move.at(row, column);
                Optional<Color> disc = discs.discAt(square.square());
                String mark = numbers.containsKey(square)
                        ? String.valueOf(numbers.get(square))
                        : disc.map(side -> String.valueOf(side.symbol())).orElse(".");
                String cell = String.format(Locale.ROOT, "%3s ", mark);
                line.append(disc.map(side -> style.paint(cell, Diagram.ink(side.opponent()), Diagram.ink(side)))
                        .orElse(style.paint(cell, Diagram.EMPTY_SQUARE, Diagram.FELT)));
            }
            out.println(line.toString().stripTrailing());
        }
    }
}
