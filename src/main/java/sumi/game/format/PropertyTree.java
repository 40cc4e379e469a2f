package sumi.game.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sumi.game.format.syntax.GameLimits;
import sumi.game.format.syntax.MoveText;
import sumi.io.BadInputException;
import sumi.io.TextReader;

/**
 * The syntax that GGF and SGF share, {@code (;NAME[value]...)}. Each bracket and semicolon is among the properties, as a
 * name without a value. A move comes first in its node, so that all that is said of it follows it.
 */
final class PropertyTree {
    static final Property OPEN = new Property("(", "");
    static final Property CLOSE = new Property(")", "");
    static final Property NODE = new Property(";", "");

    private static final int MAX_LOOKAHEAD = 80;
    private static final String NEXT_GAME = "(;GM[";
    private static final Pattern STRAY_MOVE = Pattern.compile("(?i)\\s*;?\\s*(b|w|black|white)\\[");

    private final TextReader text;
    private final List<Property> properties = new ArrayList<>();
    private final StringBuilder spelled = new StringBuilder();
    /** The name that the next value belongs to, once {@link #spelled} is complete. */
    private @Nullable String name;

    /** Where a move is put, or -1 for the end: in the first node, and after another move or a set-up. */
    private int placeOfMove = -1;

    private int mainLineLength = -1;
    private long nodes;
    private long depth = 1;
    private long characters;
    /** The first fault. Reading goes on to the end of the game, so that the next one is found. */
    private @Nullable String fault;

    private PropertyTree(TextReader text) {
        this.text = text;
    }

    /** Whether a tree comes next, perhaps after the count that leads a line of GGF. */
    static boolean startsAt(TextReader text) {
        int at = 0;
        while (at < MAX_LOOKAHEAD && (Character.isDigit(text.peek(at)) || isSpace(text.peek(at)))) {
            at++;
        }
        if (text.peek(at++) != '(') {
            return false;
        }
        while (at < MAX_LOOKAHEAD && Character.isWhitespace(text.peek(at))) {
            at++;
        }
        return text.peek(at) == ';' || text.peek(at) == '(';
    }

    /** Reads the tree whose opening bracket comes next. */
    static PropertyTree read(TextReader text) {
        text.read();
        return new PropertyTree(text).readToEnd();
    }

    /** It takes the first branch at every fork, so it ends where any branch first does. */
    List<Property> mainLine() {
        return properties.subList(0, mainLineLength);
    }

    /** The main line before its first move. */
    List<Property> head() {
        return mainLine().stream().takeWhile(property -> !property.isMove()).toList();
    }

    /** The head's properties, and the main line's that have these names: a result may stand at the end. */
    Stream<Property> ofGame(Set<String> names) {
        List<Property> head = head();
        Stream<Property> later =
                mainLine().stream().skip(head.size()).filter(property -> names.contains(property.name()));
        return Stream.concat(head.stream(), later).filter(property -> !property.equals(OPEN) && !property.equals(NODE));
    }

    /** All that follows the main line. */
    List<Property> variations() {
        if (characters > GameLimits.MAX_CHARACTERS) {
            throw new BadInputException(GameLimits.TOO_LONG);
        }
        // The last is the game's own closing bracket.
        return properties.subList(mainLineLength, properties.size() - 1);
    }

    boolean hasVariations() {
        return characters > GameLimits.MAX_CHARACTERS || variations().stream().anyMatch(other -> !other.equals(CLOSE));
    }

    private static boolean isSpace(int c) {
        return c == '\t' || Character.isSpaceChar(c);
    }

    private PropertyTree readToEnd() {
        while (depth > 0) {
            if (text.peek() == TextReader.END || text.lookingAt(NEXT_GAME)) {
                note("the game is cut short: its closing ')' is missing");
                break;
            }
            accept((char) next());
        }
        if (mainLineLength < 0) {
            note(GameLimits.TOO_LONG);
        } else if (mainLine().stream().allMatch(property -> property.equals(OPEN) || property.equals(NODE))) {
            note("the game is empty");
        } else if (isBeforeStrayMove()) {
            note("moves follow the game's closing ')'");
        }
        if (fault != null) {
            throw new BadInputException(fault);
        }
        return this;
    }

    /** Such moves would pass for a remark or for prose. A pipe's next line is not waited for. */
    private boolean isBeforeStrayMove() {
        StringBuilder ahead = new StringBuilder();
        while (ahead.length() < MAX_LOOKAHEAD && text.isReady(ahead.length())) {
            int c = text.peek(ahead.length());
            ahead.append((char) c);
            if (!Character.isLetter(c) && !Character.isWhitespace(c) && c != ';') {
                break;
            }
        }
        return STRAY_MOVE.matcher(ahead).matches();
    }

    private void accept(char c) {
        if (c == '[') {
            readValue();
        } else if (Character.isLetterOrDigit(c)) {
            if (name != null) {
                forgetName();
            }
            append(spelled, c);
        } else if (c == '(' || c == ')' || c == ';') {
            if (!spelled.isEmpty() && name == null) {
                note(MoveText.quoted(spelled.toString()) + " has no value in brackets");
            }
            forgetName();
            nest(c);
        } else if (!Character.isWhitespace(c) && !Character.isSpaceChar(c)) {
            note(MoveText.quoted(String.valueOf(c)) + " stands outside any property");
        }
    }

    private void nest(char c) {
        if (c == '(' && ++depth > GameLimits.MAX_DEPTH) {
            note(GameLimits.TOO_DEEP);
        } else if (c == ')') {
            depth--;
            mainLineLength = mainLineLength < 0 && isWithinLimit() ? properties.size() : mainLineLength;
        }
        if (isWithinLimit()) {
            properties.add(c == ';' ? NODE : c == '(' ? OPEN : CLOSE);
        }
        placeOfMove = c == ';' && nodes++ > 0 ? properties.size() : -1;
    }

    private void readValue() {
        StringBuilder value = new StringBuilder();
        boolean crossedLine = false;
        for (int c = next(); c != ']' && c != TextReader.END; c = next()) {
            crossedLine |= c == '\n';
            if (c != '\\') {
                append(value, c);
            } else if (text.peek() == '\n') {
                next();
            } else {
                append(value, next());
            }
            if (crossedLine && isBeforeNextGame()) {
                break;
            }
        }
        name = name == null ? Property.nameOf(spelled.toString()).intern() : name;
        if (!isWithinLimit()) {
            return;
        }
        if (name.isEmpty()) {
            note("the value " + MoveText.quoted(value.toString()) + " has no name");
        }
        // GGF has a comment a line, which may be indented.
        boolean isComment = name.equals("C") || name.equals("CO");
        Property property = new Property(
                name,
                isComment ? value.toString().stripTrailing() : value.toString().strip());
        properties.add(property.isMove() && placeOfMove >= 0 ? placeOfMove : properties.size(), property);
        if (property.isMove() || property.isSetUp() || name.equals("PL")) {
            placeOfMove = -1;
        }
    }

    /** A value that is cut short runs into the next game. One that only quotes a game's start escapes its bracket. */
    private boolean isBeforeNextGame() {
        if (!text.lookingAt(NEXT_GAME)) {
            return false;
        }
        int at = NEXT_GAME.length();
        while (at < MAX_LOOKAHEAD && Character.isLetterOrDigit(text.peek(at))) {
            at++;
        }
        return text.peek(at) == ']';
    }

    private int next() {
        characters++;
        return text.read();
    }

    private boolean isWithinLimit() {
        return characters <= GameLimits.MAX_CHARACTERS;
    }

    private void forgetName() {
        spelled.setLength(0);
        name = null;
    }

    private void append(StringBuilder target, int c) {
        if (isWithinLimit()) {
            target.append((char) c);
        }
    }

    private void note(String cause) {
        if (fault == null) {
            fault = cause;
        }
    }
}
