package sumi.game.format.pgn;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sumi.board.Position;
import sumi.game.Clock;
import sumi.game.Game;
import sumi.game.GameInfo;
import sumi.game.Result;
import sumi.game.Tag;
import sumi.game.format.syntax.FileDates;
import sumi.game.format.syntax.FileNumbers;
import sumi.game.format.syntax.FileTags;
import sumi.game.format.syntax.GameBuilder;
import sumi.game.format.syntax.GameLimits;
import sumi.game.format.syntax.MoveText;
import sumi.game.format.syntax.ParsedGame;
import sumi.io.BadInputException;
import sumi.io.TextReader;

/** Reads one game of PGN: tag pairs, then moves up to a result or the next game. */
public final class PgnReader {
    private static final Pattern ENDS_IN_RESULT = Pattern.compile("(^|\\s)(\\d+-\\d+|1/2-1/2|\\*)\\s*$");
    private static final int MAX_RESULT_LENGTH = 16;
    private static final int MAX_TAG_NAME_LENGTH = 100;
    private static final int MAX_TAGS = 10_000;

    /** A game has each of these once, so one that comes again opens the next game: this one had no moves. */
    private static final Set<String> SINGLE = Set.of("event", "site", "round", "black", "white", "result", "fen");

    /** The writer spells these anew. */
    private static final Set<String> NOT_KEPT = Set.of("event", "black", "white", "fen", "setup");

    /** Tags of other programs, whose board or moves must not be passed over. */
    private static final List<String> BOARD_TAGS = List.of("board", "position", "startposition", "setup");

    private static final List<String> MOVE_TAGS = List.of("moves", "transcript");

    private final TextReader text;
    private final List<Map.Entry<String, String>> tags = new ArrayList<>();
    /** The first value of each name, in lower case. */
    private final Map<String, String> values = new HashMap<>();

    private final PgnAnnotations annotations = new PgnAnnotations();
    private int previous = '\n';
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
        return reader.annotations.applyTo(reader.toGame(moves), !moves.junk().isEmpty());
    }

    /** The name, if {@code [Name "} comes next. */
    private static String tagNameAt(TextReader text) {
        if (text.peek() != '[') {
            return "";
        }
        StringBuilder name = new StringBuilder();
        for (int at = 1; at < MAX_TAG_NAME_LENGTH; at++) {
            int c = text.peek(at);
            if (c == '"') {
                String word = name.toString().strip();
                return word.isEmpty() || !Character.isLetter(word.charAt(0)) ? "" : word;
            }
            if (!Character.isLetterOrDigit(c) && c != '_' && c != '-' && c != '\t' && !Character.isSpaceChar(c)) {
                break;
            }
            name.append(Character.isSpaceChar(c) ? ' ' : (char) c);
        }
        return "";
    }

    private void readTags() {
        for (String name = tagNameAt(text); !name.isEmpty(); name = tagNameAt(text)) {
            String key = name.toLowerCase(Locale.ROOT);
            if (values.containsKey(key) && SINGLE.contains(key)) {
                return;
            }
            String value = readTagValue();
            if (annotations.isWithinLimit() && tags.size() < MAX_TAGS) {
                values.putIfAbsent(key, value);
                tags.add(Map.entry(name, value));
            } else {
                note(annotations.isWithinLimit() ? "the game has more than 10,000 tags" : GameLimits.TOO_LONG);
            }
            while (Character.isWhitespace(text.peek()) || Character.isSpaceChar(text.peek()) || atLineComment()) {
                readCharacterOrComment();
            }
        }
    }

    /** Servers often leave the quotes inside a name unescaped, so only a quote before the bracket ends the value. */
    private String readTagValue() {
        while (text.peek() != '"') {
            next();
        }
        next();
        StringBuilder value = new StringBuilder();
        for (int c = next(); c != '\n' && c != TextReader.END; c = next()) {
            if (c == '"' && skipClosingBracket()) {
                return value.toString().strip();
            }
            boolean escape = c == '\\' && (text.peek() == '"' || text.peek() == '\\');
            append(value, escape ? next() : c);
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
            next();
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
                if (++variations > GameLimits.MAX_DEPTH) {
                    note(GameLimits.TOO_DEEP);
                }
                annotations.openVariation();
            } else if (c == ')' && variations > 0) {
                variations--;
                annotations.closeVariation();
                c = ' ';
            } else {
                annotations.append(c);
            }
            if (variations == 0 && (c > ' ' || (!moves.isEmpty() && moves.charAt(moves.length() - 1) > ' '))) {
                append(moves, c);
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

    /** Within a word, as in {@code d6#}, only a semicolon starts one. */
    private boolean atLineComment() {
        int c = text.peek();
        return c == ';' || ((c == '%' || c == '#') && !Character.isLetterOrDigit(previous));
    }

    /** Returns the character, or white space for a comment. */
    private int readCharacterOrComment() {
        boolean toLineEnd = atLineComment();
        int c = next();
        if (!toLineEnd && c != '{') {
            return c;
        }
        readComment(toLineEnd ? '\n' : '}');
        return toLineEnd ? '\n' : ' ';
    }

    private void readComment(char end) {
        annotations.startComment();
        text.skip(text.peek() == ' ' ? 1 : 0);
        for (int c = next(); c != end; c = next()) {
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
        String boardTag = BOARD_TAGS.stream()
                .filter(name -> tag("fen").isEmpty() && Fen.isBoard(tag(name)))
                .findFirst()
                .orElse("fen");
        GameBuilder game = new GameBuilder(tag(boardTag).isEmpty() ? Position.START : Fen.parse(tag(boardTag)));
        moves.playOn(game);
        if (moves.moves().isEmpty()
                && MOVE_TAGS.stream().anyMatch(name -> MoveText.parse(tag(name)).squares() > 0)) {
            throw new BadInputException("the moves stand in a tag, and belong under the tags");
        }
        String score = tag("result").isEmpty() || tag("result").equals("*") ? moves.result() : tag("result");
        if (moves.moves().isEmpty() && score.isEmpty() && tag(boardTag).isEmpty()) {
            throw new BadInputException("the game has tags, but neither moves nor a result");
        }
        Result result = FileNumbers.decimal(tag("margin"))
                .map(Result::counted)
                .orElse(PgnResult.parse(score, tag("termination"), game.position()));
        Clock clock = clock(tag("timecontrol"));
        Game built = game.build(
                GameInfo.of(tag("black"), tag("white"), tag("event"), tag("date"))
                        .withResult(result)
                        .withClocks(clock, clock),
                tag("variant"));
        List<Tag> inFile = tags.stream()
                .filter(tag -> !NOT_KEPT.contains(tag.getKey().toLowerCase(Locale.ROOT)))
                .filter(tag -> !tag.getKey().equalsIgnoreCase(boardTag))
                .map(tag -> toTag(tag.getKey(), tag.getValue()))
                .toList();
        return built.withInfo(built.info().withTags(FileTags.kept(inFile, PgnWriter.ownTags(built))));
    }

    private static Tag toTag(String name, String value) {
        boolean isDate = name.equalsIgnoreCase("Date");
        return new Tag(Tag.Format.PGN, name, isDate ? FileDates.inPgn(value) + FileDates.rest(value) : value);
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
        String value = values.getOrDefault(name, "");
        return value.equals("?") || value.equals("????.??.??") ? "" : value;
    }

    private void append(StringBuilder target, int c) {
        if (target.length() < GameLimits.MAX_CHARACTERS) {
            target.append((char) c);
        } else {
            note(GameLimits.TOO_LONG);
        }
    }

    private int next() {
        annotations.count();
        previous = text.read();
        return previous;
    }

    private void note(String cause) {
        if (fault == null) {
            fault = cause;
        }
    }
}
