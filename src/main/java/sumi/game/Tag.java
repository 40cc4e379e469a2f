package sumi.game;

import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import sumi.board.Move;
import sumi.board.Symmetry;

/**
 * Something that a file says of a game or a move, and that Sumi only keeps, to write it again: a property of SGF or
 * GGF, or a tag or a mark of PGN. One with several values is several tags.
 */
public record Tag(Format format, String name, String value) {
    public enum Format {
        SGF,
        PGN,
        GGF
    }

    private static final Set<String> MARKUP =
            Set.of("AR", "CR", "DD", "L", "LB", "LN", "M", "MA", "SE", "SL", "SQ", "TB", "TR", "TW", "VW");
    private static final Pattern POINT = Pattern.compile("\\b[a-h][a-h1-8]\\b");

    public Tag {
        value = GameTree.asComment(value);
    }

    /** A square as SGF spells it, by its column and its row as letters: f5 is {@code fe}. */
    public static String letters(Move square) {
        return Character.toString('a' + square.column()) + Character.toString('a' + square.row());
    }

    /** Marks on the board turn with it. */
    public Tag turned(Symmetry symmetry) {
        if (format != Format.SGF || !MARKUP.contains(name)) {
            return this;
        }
        // A label's text follows its point.
        int end = name.equals("LB") ? Math.max(0, value.indexOf(':')) : value.length();
        UnaryOperator<String> turn = point -> Character.isDigit(point.charAt(1))
                ? symmetry.apply(Move.parse(point)).toString()
                : letters(symmetry.apply(Move.at(point.charAt(1) - 'a', point.charAt(0) - 'a')));
        String points = POINT.matcher(value.substring(0, end)).replaceAll(point -> turn.apply(point.group()));
        return new Tag(format, name, points + value.substring(end));
    }

    static List<Tag> turned(List<Tag> tags, Symmetry symmetry) {
        return tags.stream().map(tag -> tag.turned(symmetry)).toList();
    }
}
