package sumi.puzzle.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import sumi.io.BadInputException;
import sumi.io.TextReader;

/** A line of a file of grids, numbered from 1. */
public record GridLine(int number, String text) {
    private static final int MAX_CHARACTERS = 8 << 20;
    private static final Pattern COMMENT_OR_FENCE = Pattern.compile("\\s*(#(\\s.*)?|```.*)");

    /** All lines of a file of small grids. A comment reads as a blank line. */
    public static List<GridLine> readAll(TextReader reader) {
        List<GridLine> lines = new ArrayList<>();
        int characters = 0;
        for (String text = reader.readLine(); text != null; text = reader.readLine()) {
            characters += text.length() + 1;
            if (characters > MAX_CHARACTERS) {
                throw new BadInputException("the file is larger than 8 MiB");
            }
            lines.add(new GridLine(lines.size() + 1, isComment(text) ? "" : text));
        }
        return lines;
    }

    /** The texts of its cells, were it a row. */
    public List<String> cells() {
        return RowText.split(text).cells();
    }

    static boolean isComment(String text) {
        return COMMENT_OR_FENCE.matcher(text).matches();
    }
}
