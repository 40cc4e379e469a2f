package sumi.game.format.pgn;

import java.time.Duration;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sumi.board.Position;
import sumi.game.Clock;
import sumi.game.Game;
import sumi.game.GameInfo;
import sumi.game.Result;
import sumi.game.format.syntax.FileNumbers;
import sumi.game.format.syntax.GameBuilder;
import sumi.game.format.syntax.MoveText;
import sumi.game.format.syntax.ParsedGame;
import sumi.io.BadInputException;
import sumi.io.TextReader;

/** Reads one game of PGN: tag pairs, then moves up to a result or the next game. */
public final class PgnReader {
    private static final Pattern ENDS_IN_RESULT = Pattern.compile("(^|\\s)(\\d+-\\d+|1/2-1/2|\\*)\\s*$");
    private static final int MAX_RESULT_LENGTH = 16;
    private static final int MAX_TAG_NAME_LENGTH = 40;
    private static final int MAX_TAGS = 1000;
    private static final int MAX_TEXT_LENGTH = 10_000;

    private final TextReader text;
    private final Map<String, String> tags = new HashMap<>();
    private final PgnAnnotations annotations = new PgnAnnotations();
    /** The first fault. Reading goes on to the end of the game, so that the next one is found. */
    private @Nullable String fault;

    private PgnReader(TextReader text) {
        this.text = text;
    }

    public static boolean startsAt(TextReader text) {
        return !tagNameAt(text).isEmpty();
    }

    public static ParsedGame read(TextReader text) {
        PgnReader reader = new PgnReader(text);
        reader.readTags();
        MoveText moves = MoveText.parse(MoveText.plain(reader.readMoveText()));
        if (reader.fault != null) {
            throw new BadInputException(reader.fault);
        }
        return reader.annotations.applyTo(reader.toGame(moves));
    }

    /** The name, in lower case, if {@code [Name "} comes next. */
    private static String tagNameAt(TextReader text) {
        if (text.peek() != '[') {
            return "";
        }
        StringBuilder name = new StringBuilder();
        for (int at = 1; at < MAX_TAG_NAME_LENGTH; at++) {
            int c = text.peek(at);
            if (c == '"') {
                String word = name.toString().strip();
                return word.isEmpty() || !Character.isLetter(word.charAt(0)) ? "" : word.toLowerCase(Locale.ROOT);
            }
            if (!Character.isLetterOrDigit(c) && c != '_' && c != '\t' && !Character.isSpaceChar(c)) {
                break;
            }
            name.append(Character.isSpaceChar(c) ? ' ' : (char) c);
        }
        return "";
    }

    private void readTags() {
        for (String name = tagNameAt(text); !name.isEmpty() && tags.size() < MAX_TAGS; name = tagNameAt(text)) {
            // Edax writes Date twice. Any other name that comes again opens the next game: this one had no moves.
            if (tags.containsKey(name) && !name.equals("date")) {
                return;
            }
            tags.putIfAbsent(name, readTagValue());
            while (Character.isWhitespace(text.peek()) || Character.isSpaceChar(text.peek()) || atLineComment()) {
                if (atLineComment()) {
                    text.skipLine();
                } else {
                    text.read();
                }
            }
        }
    }

    /** Servers often leave the quotes inside a name unescaped, so only a quote before the bracket ends the value. */
    private String readTagValue() {
        while (text.peek() != '"') {
            text.read();
        }
        text.read();
        StringBuilder value = new StringBuilder();
        for (int c = text.read(); c != '\n' && c != TextReader.END; c = text.read()) {
            if (c == '"' && skipClosingBracket()) {
                return value.toString().strip();
            }
            boolean escape = c == '\\' && (text.peek() == '"' || text.peek() == '\\');
            append(value, escape ? text.read() : c);
        }
        note("a tag is not closed");
        return "";
    }

    private boolean skipClosingBracket() {
        int spaces = 0;
        while (spaces < MAX_TAG_NAME_LENGTH && Character.isSpaceChar(text.peek(spaces))) {
            spaces++;
        }
        boolean closes = text.peek(spaces) == ']';
        for (int i = 0; closes && i <= spaces; i++) {
            text.read();
        }
        return closes;
    }

    /** The moves of the main line. Comments and variations go to {@link #annotations}. */
    private String readMoveText() {
        StringBuilder moves = new StringBuilder();
        long variations = 0;
        while (text.peek() != TextReader.END && !startsAt(text) && !text.lookingAt("(;")) {
            int c = readCharacterOrComment();
            if (c == '(') {
                variations++;
                annotations.openVariation();
            } else if (c == ')' && variations > 0) {
                variations--;
                annotations.closeVariation();
                append(moves, ' ');
            } else {
                annotations.append(c);
                if (variations == 0 && (c > ' ' || (!moves.isEmpty() && moves.charAt(moves.length() - 1) > ' '))) {
                    append(moves, c);
                }
            }
            if (c == '\n' && variations == 0 && endsInResult(moves)) {
                break;
            }
        }
        if (variations > 0) {
            note("a variation is not closed");
        }
        return moves.toString();
    }

    private static boolean endsInResult(StringBuilder moves) {
        return ENDS_IN_RESULT
                .matcher(moves.substring(Math.max(0, moves.length() - MAX_RESULT_LENGTH)))
                .find();
    }

    private boolean atLineComment() {
        return text.peek() == ';' || text.peek() == '%' || text.peek() == '#';
    }

    /** Returns the character, or white space for a comment. */
    private int readCharacterOrComment() {
        int c = text.read();
        switch (c) {
            case '%', '#' -> text.skipLine();
            case ';' -> readComment('\n');
            case '{' -> readComment('}');
            default -> {
                return c;
            }
        }
        return c == '{' ? ' ' : '\n';
    }

    private void readComment(char end) {
        annotations.startComment();
        for (int c = text.read(); c != end; c = text.read()) {
            if (c == TextReader.END || (c == '\n' && text.lookingAt("[EVENT \""))) {
                if (end == '}') {
                    note("a comment is not closed");
                }
                break;
            }
            annotations.append(c);
        }
        annotations.endComment();
    }

    private Game toGame(MoveText moves) {
        if (tag("variant").toLowerCase(Locale.ROOT).contains("anti")) {
            throw new BadInputException("anti games, which the fewest discs win, are not supported");
        }
        GameBuilder game = new GameBuilder(tag("fen").isEmpty() ? Position.START : Fen.parse(tag("fen")));
        moves.playOn(game);
        String score = tag("result").isEmpty() || tag("result").equals("*") ? moves.result() : tag("result");
        if (moves.moves().isEmpty() && score.isEmpty() && tag("fen").isEmpty()) {
            throw new BadInputException("the game has tags, but neither moves nor a result");
        }
        Result result = FileNumbers.decimal(tag("margin"))
                .map(Result::counted)
                .orElse(PgnResult.parse(score, tag("termination"), game.position()));
        Clock clock = clock(tag("timecontrol"));
        return game.build(
                new GameInfo(tag("black"), tag("white"), tag("event"), tag("date"), result, clock, clock),
                tag("variant"));
    }

    /** Seconds, with an increment after a plus. */
    private static @Nullable Clock clock(String control) {
        String[] parts = control.split("\\+", 2);
        Duration increment = FileNumbers.time(parts.length == 2 ? parts[1] : "").orElse(Duration.ZERO);
        return FileNumbers.time(parts[0])
                .map(time -> new Clock(time, increment))
                .orElse(null);
    }

    /** PGN's marks for the unknown read as empty. */
    private String tag(String name) {
        String value = tags.getOrDefault(name, "");
        return value.equals("?") || value.equals("????.??.??") ? "" : value;
    }

    private void append(StringBuilder target, int c) {
        if (target.length() < MAX_TEXT_LENGTH) {
            target.append((char) c);
        } else {
            note("the game is too long");
        }
    }

    private void note(String cause) {
        if (fault == null) {
            fault = cause;
        }
    }
}
