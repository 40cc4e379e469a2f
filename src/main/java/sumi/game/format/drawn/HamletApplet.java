package sumi.game.format.drawn;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sumi.game.Game;
import sumi.io.BadInputException;
import sumi.io.LinesAhead;
import sumi.io.TextReader;

/** The scoresheet of a Hamlet applet, whose rows are {@code <PARAM name="Line1" value="49 44 ...">} to Line8. */
public final class HamletApplet {
    private static final Pattern ROW =
            Pattern.compile("(?i)name\\h*+=\\h*+[\"']?line([1-8])[\"']?\\h++value\\h*+=\\h*+[\"']([^\"']*+)");

    private HamletApplet() {}

    /** Reads the applet if {@code line}, which comes next in the text, has its first row. */
    public static Optional<Game> read(String line, TextReader text) {
        if (!ROW.matcher(line).find()) {
            return Optional.empty();
        }
        List<String> rows = new ArrayList<>();
        LinesAhead ahead = new LinesAhead(text);
        for (String next = ahead.next(); next != null; next = rows.size() < 8 ? ahead.next() : null) {
            for (Matcher row = ROW.matcher(next); row.find(); ahead.take()) {
                // An empty square is as wide as a number.
                rows.add(row.group(1) + " " + row.group(2).replaceAll("([-._])\\1", "."));
            }
        }
        List<DrawnRow> sound =
                rows.stream().flatMap(row -> DrawnRow.parse(row).stream()).toList();
        if (sound.size() != 8 || rows.size() != 8) {
            throw new BadInputException("bad board: an applet needs Line1 to Line8, with 8 cells each");
        }
        return Optional.of(new DrawnCells(DrawnBoard.inOrder(sound)).game(Optional.empty()));
    }
}
