package sumi.game.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import sumi.game.format.syntax.MoveText;
import sumi.game.format.syntax.TreeBuilder;
import sumi.io.BadInputException;
import sumi.io.TextReader;

/** The syntax that GGF and SGF share, {@code (;NAME[value]...)}. */
final class PropertyTree {
    /** A game with a variation at every move and pass nests half as deep. */
    private static final int MAX_DEPTH = 256;

    private static final int MAX_PROPERTIES = 10_000;
    private static final int MAX_TEXT_LENGTH = 1000;
    private static final int MAX_LOOKAHEAD = 80;
    private static final String NEXT_GAME = "(;GM[";

    private final TextReader text;
    private final List<Property> mainLine = new ArrayList<>();
    private final List<Property> whole = new ArrayList<>();
    private final StringBuilder name = new StringBuilder();
    private boolean nameIsUsed;
    private boolean onMainLine = true;
    private long depth = 1;
    private long characters;
    private boolean annotated;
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

    static PropertyTree read(TextReader text) {
        while (text.peek() != '(') {
            text.read();
        }
        text.read();
        return new PropertyTree(text).readToEnd();
    }

    List<Property> mainLine() {
        return mainLine;
    }

    /** Whether there is a comment, or anything beside the main line. */
    boolean isAnnotated() {
        return annotated;
    }

    /** All the properties in the file's order. Each bracket and semicolon is among them, as a name without a value. */
    List<Property> whole() {
        if (characters > TreeBuilder.MAX_CHARACTERS) {
            throw TreeBuilder.tooLarge();
        }
        return whole;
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
            accept((char) text.read());
        }
        if (mainLine.isEmpty()) {
            note("the game is empty");
        }
        if (fault != null) {
            throw new BadInputException(fault);
        }
        return this;
    }

    private void accept(char c) {
        if (c == '[') {
            readValue();
        } else if (Character.isLetterOrDigit(c)) {
            if (nameIsUsed) {
                forgetName();
            }
            appendBounded(name, c, MAX_TEXT_LENGTH);
        } else if (c == '(' || c == ')' || c == ';') {
            if (!name.isEmpty() && !nameIsUsed) {
                note(MoveText.quoted(name.toString()) + " has no value in brackets");
            }
            forgetName();
            nest(c);
            keep(new Property(String.valueOf(c), ""));
        } else if (!Character.isWhitespace(c) && !Character.isSpaceChar(c)) {
            note(MoveText.quoted(String.valueOf(c)) + " stands outside any property");
        }
    }

    private void nest(char c) {
        if (c == '(' && ++depth > MAX_DEPTH) {
            note("the variations are nested more than " + MAX_DEPTH + " deep");
        } else if (c == ')') {
            depth--;
            // The main line takes the first branch at every fork, so it ends where any branch first does.
            onMainLine = false;
        }
    }

    private void readValue() {
        StringBuilder value = new StringBuilder();
        String key = name.toString().toUpperCase(Locale.ROOT);
        boolean isComment = key.equals("C");
        long room = isComment ? TreeBuilder.MAX_CHARACTERS - characters : MAX_TEXT_LENGTH;
        boolean crossedLine = false;
        for (int c = text.read(); c != ']' && c != TextReader.END; c = text.read()) {
            crossedLine |= c == '\n';
            if (c != '\\') {
                appendBounded(value, c, room);
            } else if (text.peek() == '\n') {
                text.read();
            } else {
                appendBounded(value, text.read(), room);
            }
            if (crossedLine && text.lookingAt(NEXT_GAME)) {
                break;
            }
        }
        nameIsUsed = true;
        if (name.isEmpty()) {
            note("the value " + MoveText.quoted(value.toString()) + " has no name");
        } else if (mainLine.size() == MAX_PROPERTIES) {
            note("the game has more than " + MAX_PROPERTIES + " properties");
        } else {
            Property property = new Property(key, value.toString().strip());
            annotated |= isComment ? !property.value().isEmpty() : !onMainLine;
            characters += value.length() - property.value().length();
            keep(property);
            if (onMainLine) {
                mainLine.add(property);
            }
        }
    }

    private void keep(Property property) {
        characters += property.name().length() + property.value().length();
        if (characters <= TreeBuilder.MAX_CHARACTERS) {
            whole.add(property);
        }
    }

    private void forgetName() {
        name.setLength(0);
        nameIsUsed = false;
    }

    private static void appendBounded(StringBuilder target, int c, long room) {
        if (target.length() < room) {
            target.append((char) c);
        }
    }

    private void note(String cause) {
        if (fault == null) {
            fault = cause;
        }
    }
}
