package sumi.game;

import java.util.List;
import java.util.Optional;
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

    private static final String REVIEW_NAME = "RV";
    private static final String REVIEW_MARK = "sumi ";

    /** What a review may consist of. None of it needs an escape in any format. */
    public static final Pattern REVIEW_TEXT = Pattern.compile("[\\w=.,\\s\\h-]++");

    public Tag {
        value = GameTree.asComment(value);
    }

    /** Sumi's verdict on a move. It is a property of SGF, which PGN carries in a comment. */
    public static Tag ofReview(String text) {
        return new Tag(Format.SGF, REVIEW_NAME, REVIEW_MARK + text);
    }

    /** The text of such a verdict, on one line however another program has wrapped it. */
    public Optional<String> review() {
        if (format != Format.SGF || !name.equals(REVIEW_NAME)) {
            return Optional.empty();
        }
        return Optional.of(value.replaceAll("[\\s\\h]+", " "))
                .filter(text -> text.startsWith(REVIEW_MARK)
                        && REVIEW_TEXT.matcher(text).matches())
                .map(text -> text.substring(REVIEW_MARK.length()));
    }

    /** A square as SGF spells it, by its column and its row as letters: f5 is {@code fe}. */
    public static String letters(Move square) {
        return Character.toString('a' + square.column()) + Character.toString('a' + square.row());
    }

    /** Marks on the board, and a review's line, turn with it. */
    public Tag turned(Symmetry symmetry) {
        if (format != Format.SGF || (!MARKUP.contains(name) && review().isEmpty())) {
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
