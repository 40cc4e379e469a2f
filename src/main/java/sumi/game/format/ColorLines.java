package sumi.game.format;

import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.game.Game;
import sumi.game.GameInfo;
import sumi.game.format.syntax.GameBuilder;
import sumi.game.format.syntax.MoveText;
import sumi.io.BadInputException;
import sumi.io.LinesAhead;
import sumi.io.TextReader;

/** A game as a move a line, each after its colour: {@code BLACK, d3}, or {@code 2. White: c5!!}. */
final class ColorLines {
    private static final Pattern ENTRY = Pattern.compile("(?i)(?<![a-z])(?:(?<white>white|[WO○])|black|[BX●])"
            + "(?:\\h(?:plays|moves))?[-\\h.,;:|\"']++(?<move>[a-z]\\d\\d?|pass|pa|ps)(?:es)?(?![a-z\\d])");
    private static final Pattern LINE = Pattern.compile("(?i:move)?[-\\d\\h.,;:|\"')>]*+" + ENTRY + ".*");
    private static final Pattern NAME = Pattern.compile("(?i)(black|white)\\h*+:");
    private static final Pattern SQUARE = Pattern.compile("(?i)\\b[a-h][1-8]");

    private static final Pattern COLOR_LAST =
            Pattern.compile("(?i)\\b([a-h][1-8]|pass)([\\h,;|\"]++)(black|white)\"?$");
    /** Within a list, this is a move whose colour was mistyped. */
    private static final Pattern WORD_AND_SQUARE =
            Pattern.compile("(?i)[\\d.]*+\\h*+\\p{L}++[\\h,;:]++[a-h][1-8][!?]*+");

    private ColorLines() {}

    /** Reads the list if one comes next. */
    static Optional<Game> read(Position start, TextReader text) {
        if (!startsAt(start, text)) {
            return Optional.empty();
        }
        GameBuilder game = new GameBuilder(start);
        BadInputException fault = null;
        LinesAhead ahead = new LinesAhead(text);
        String line = nextFilled(ahead);
        while (line != null
                && (LINE.matcher(line).matches()
                        || WORD_AND_SQUARE.matcher(line).matches())) {
            ahead.take();
            try {
                replay(line, game);
            } catch (BadInputException e) {
                fault = fault == null ? e : fault;
            }
            line = nextFilled(ahead);
            if (line != null && fault == null && !game.isBroken() && beginsAnother(line, game.position())) {
                break;
            }
        }
        if (fault != null) {
            throw fault;
        }
        return Optional.of(game.build(GameInfo.NONE));
    }

    /** A line with words may be a sentence, and two such as {@code Black: a1} may be the players' names. */
    private static boolean startsAt(Position start, TextReader text) {
        LinesAhead ahead = new LinesAhead(text);
        Matcher first = LINE.matcher(Objects.requireNonNullElse(nextFilled(ahead), ""));
        if (!first.matches()) {
            return false;
        }
        if (!NAME.matcher(first.group()).lookingAt()) {
            return ENTRY.matcher(first.group()).replaceAll("").matches("(?i:move)?\\P{L}*+") || isEntry(ahead);
        }
        boolean isLegal =
                Move.tryParse(first.group("move")).filter(start::isLegal).isPresent();
        return isEntry(ahead) && (isLegal || isEntry(ahead));
    }

    private static boolean isEntry(LinesAhead ahead) {
        String line = nextFilled(ahead);
        return line != null && LINE.matcher(line).matches();
    }

    /** Black's first move cannot belong to a game that is over, or that has a disc on its square. */
    private static boolean beginsAnother(String line, Position position) {
        Matcher entry = LINE.matcher(line);
        return entry.matches()
                && entry.group("white") == null
                && Move.tryParse(entry.group("move"))
                        .filter(Position.START::isLegal)
                        .filter(move ->
                                position.isOver() || (move.bit() & (position.player() | position.opponent())) != 0)
                        .isPresent();
    }

    private static void replay(String line, GameBuilder game) {
        for (Matcher entry = ENTRY.matcher(line); entry.find(); ) {
            Color side = entry.group("white") == null ? Color.BLACK : Color.WHITE;
            game.replay(side, entry.group("move"), Duration.ZERO);
        }
        if (SQUARE.matcher(ENTRY.matcher(line).replaceAll("")).find()) {
            throw game.fault(MoveText.quoted(line) + " has a square with no colour");
        }
    }

    private static @Nullable String nextFilled(LinesAhead ahead) {
        String line = ahead.next();
        while (line != null && Transcript.content(line).matches("[,;\\h]*+")) {
            line = ahead.next();
        }
        return line == null
                ? null
                : COLOR_LAST.matcher(Transcript.content(line)).replaceFirst("$3$2$1");
    }
}
