package sumi.puzzle.puyo.link;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sumi.puzzle.grid.Grid;
import sumi.puzzle.puyo.Field;
import sumi.puzzle.puyo.Puyo;

/** Reads the field of a link, in either of its two codes, into all 13 rows. */
final class LinkField {
    private static final String SPECIAL_CELLS = "hard, iron or wall cells, which Sumi does not play";
    private static final String TOO_LONG = "is past the end of a field of " + LinkCodes.CELLS + " cells";

    private static final Pattern CHAIN = Pattern.compile("(?i)[?&;]chain=([^&#]+)");
    private static final Pattern OTHER_SIZE = Pattern.compile("(?i)[?&;](w=(?!6\\b)|h=(?!12\\b)|hr=(?!1\\b))");

    private LinkField() {}

    static Grid read(Simulator site, LinkPart part) {
        int[] cells = switch (site) {
            case PNDSNG -> runsOfLetters(part);
            case PUYONEXUS -> aCellADigit(chainIn(part));
            case ISHIKAWA, IPS, PUYOP -> twoCellsADigit(part);
        };
        return Grid.of(Field.HEIGHT, Field.WIDTH, (row, column) -> cells[row * Field.WIDTH + column]);
    }

    /** Empty cells at the start are left out. */
    private static int[] twoCellsADigit(LinkPart part) {
        if (part.length() > 0 && (part.charAt(0) == '~' || part.charAt(0) == '=')) {
            throw part.fault(0, "starts a field with " + SPECIAL_CELLS);
        }
        int[] cells = new int[LinkCodes.CELLS];
        int next = Math.max(0, cells.length - 2 * part.length());
        for (int i = 0; i < part.length(); i++) {
            int left = part.digit(i) / LinkCodes.CELL_BASE;
            int right = part.digit(i) % LinkCodes.CELL_BASE;
            if (Math.max(left, right) > Puyo.GARBAGE.code()) {
                throw part.fault(i, "holds a cell that is neither a colour nor garbage");
            }
            if (next == cells.length) {
                throw part.fault(i, TOO_LONG);
            }
            cells[next++] = left;
            cells[next++] = right;
        }
        return cells;
    }

    private static LinkPart chainIn(LinkPart query) {
        Matcher chain = CHAIN.matcher(query.link());
        if (!chain.find()) {
            throw query.fault(
                    query.length() - 1,
                    "ends it with no field after chain=; /chain/ID only names a record on the site");
        }
        Matcher size = OTHER_SIZE.matcher(query.link());
        if (size.find()) {
            throw query.fault(size.start(1) - query.start(), "gives another size than w=6, h=12 and hr=1");
        }
        return new LinkPart(query.link(), chain.start(1), chain.end(1), query.digits());
    }

    /** Empty cells at the start may be left out. */
    private static int[] aCellADigit(LinkPart part) {
        if (part.length() > LinkCodes.CELLS) {
            throw part.fault(LinkCodes.CELLS, TOO_LONG);
        }
        int[] cells = new int[LinkCodes.CELLS];
        for (int i = 0; i < part.length(); i++) {
            int code = LinkCodes.CELL_DIGITS.indexOf(part.charAt(i));
            if (code < 0) {
                throw part.fault(i, "is not a cell that Sumi plays; expected one of 0 1 4 5 6 7 8");
            }
            cells[cells.length - part.length() + i] = code;
        }
        return cells;
    }

    private static int[] runsOfLetters(LinkPart part) {
        int[] cells = new int[LinkCodes.CELLS];
        int filled = 0;
        for (int i = 0; i < part.length(); ) {
            int letter = i++;
            int code = LinkCodes.CELL_LETTERS.indexOf(part.charAt(letter));
            if (code < 0) {
                throw part.fault(letter, "is not a cell; expected one of a b c d e f g");
            }
            int count = 0;
            for (; i < part.length() && isDecimal(part.charAt(i)) && count <= cells.length; i++) {
                count = 10 * count + (part.charAt(i) - '0');
            }
            int end = filled + (i == letter + 1 ? 1 : count);
            if (end > cells.length) {
                throw part.fault(i - 1, TOO_LONG);
            }
            Arrays.fill(cells, filled, end, code);
            filled = end;
        }
        if (part.length() > 0 && filled < cells.length) {
            throw part.fault(
                    part.length() - 1, "ends the field after " + filled + " of its " + cells.length + " cells");
        }
        return cells;
    }

    private static boolean isDecimal(char character) {
        return character >= '0' && character <= '9';
    }
}
