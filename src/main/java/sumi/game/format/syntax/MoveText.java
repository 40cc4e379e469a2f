package sumi.game.format.syntax;

import java.text.Normalizer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sumi.board.Move;
import sumi.board.Position;
import sumi.game.GameInfo;
import sumi.game.WrittenMove;

/**
 * A list of moves as people and PGN write it, with any spacing, move numbers and marks such as {@code !?}.
 *
 * @param written all that stands in the place of a move on a square, also after the junk
 * @param marks such as {@code !?} and {@code $5}
 * @param firstNumber the move number that the text starts with, or 0
 * @param result the closing result such as {@code 47-17}, or empty
 * @param junk the word at which reading had to stop, or empty
 * @param endsInWords whether the junk and all after it is prose, in which no move can hide
 */
public record MoveText(
        List<Move> moves,
        List<WrittenMove> written,
        List<Mark> marks,
        int firstNumber,
        String result,
        String junk,
        boolean endsInWords) {
    public record Mark(int movesBefore, String text) {}

    private static final String RESULT = "(?:\\d{1,2}\\h?-\\h?\\d{1,2}|1/2-1/2|\\*)(?=\\s*$)";

    /** As in {@code ?5}, where no move number follows the question mark. */
    private static final String NO_COLUMN = "\\?[1-8](?![\\d.):-])";

    private static final Pattern TOKEN = Pattern.compile("(?i)(?<move>[a-h][1-8](?!\\d+(?![\\d.):]))|pass|pa|ps|--)"
            + "|(?<result>" + RESULT + ")"
            + "|(?<number>\\d{1,9})"
            + "|(?<mark>(?!" + NO_COLUMN + ")[!?]{1,2}|\\$\\d+)|[-+\\s.,;:|/>)\\[\\]\"'`]");
    /** A word that only starts as a pass does, such as "Paris". */
    private static final Pattern WORD = Pattern.compile("(?i)(?>pass|pa|ps)(?!pa|ps|[a-z]\\d)[a-z]");
    /** Anything like a square, or a last short word that may be a mistyped one. */
    private static final Pattern POSSIBLE_MOVE =
            Pattern.compile("(?i)(?<![a-z\\d])[a-z]\\d|[a-h][1-8][a-h][1-8]|^[a-z]{1,3}\\d|^[a-z]{1,2}[^a-z]*+$");

    /** After the junk: a square, whole or in part, or the result. */
    private static final Pattern LATER_TOKEN = Pattern.compile("(?i)(?<![a-z])[a-z][\\d?_]|(?<=pass|pa|ps)[a-h][1-8]|"
            + NO_COLUMN + "|\\?\\?(?=[a-h][1-8])|(?<!\\S)(?:\\?\\??|_+|xx)(?!\\S)|(?<result>" + RESULT + ")");

    private static final int MAX_QUOTED_LENGTH = 20;

    public static MoveText parse(String text) {
        List<Move> moves = new ArrayList<>();
        List<WrittenMove> written = new ArrayList<>();
        List<Mark> marks = new ArrayList<>();
        int firstNumber = 0;
        String result = "";
        Matcher token = TOKEN.matcher(text);
        Matcher word = WORD.matcher(text);
        for (int at = 0; at < text.length(); at = token.end()) {
            if (!token.region(at, text.length()).lookingAt()
                    || word.region(at, text.length()).lookingAt()) {
                String rest = text.substring(at);
                boolean isGlued = at > 0 && isAsciiWordPart(text.charAt(at - 1)) && isAsciiWordPart(text.charAt(at));
                boolean isWords = !isGlued && !POSSIBLE_MOVE.matcher(rest).find();
                String end = isWords ? result : readAfterJunk(rest, written);
                return new MoveText(moves, written, marks, firstNumber, end, rest.split("\\s", 2)[0], isWords);
            }
            if (token.group("move") != null) {
                moves.add(Move.parse(token.group()));
                if (!moves.getLast().isPass()) {
                    written.add(WrittenMove.of(moves.getLast()));
                }
            } else if (token.group("mark") != null) {
                marks.add(new Mark(moves.size(), token.group().intern()));
                if (standsForAMove(text, at, token.end())) {
                    written.add(WrittenMove.ILLEGIBLE);
                }
            } else if (token.group("result") != null) {
                result = token.group().replace(" ", "");
            } else if (token.group("number") != null && moves.isEmpty()) {
                firstNumber = Integer.parseInt(token.group());
            }
        }
        return new MoveText(moves, written, marks, firstNumber, result, "", false);
    }

    /** Question marks by themselves, or two inside a run of squares, are no verdict on the move before. */
    private static boolean standsForAMove(String text, int start, int end) {
        String mark = text.substring(start, end);
        boolean isApart = start == 0 || Character.isWhitespace(text.charAt(start - 1));
        boolean isInRun = end < text.length() && Character.isLetter(text.charAt(end));
        return (mark.equals("?") && isApart) || (mark.equals("??") && (isApart || isInRun));
    }

    /** Adds the junk and what follows it to {@code written}, and returns the closing result or nothing. */
    private static String readAfterJunk(String rest, List<WrittenMove> written) {
        Matcher token = LATER_TOKEN.matcher(rest);
        if (!token.lookingAt()) {
            written.add(WrittenMove.ILLEGIBLE);
        }
        for (token.reset(); written.size() < GameBuilder.MOST_WRITTEN && token.find(); ) {
            if (token.group("result") != null) {
                return token.group().replace(" ", "");
            }
            written.add(WrittenMove.parse(token.group()));
        }
        return "";
    }

    private static boolean isAsciiWordPart(char c) {
        return c < 0x80 && Character.isLetterOrDigit(c);
    }

    /** How many of the moves are not passes. */
    public long squares() {
        return moves.stream().filter(move -> !move.isPass()).count();
    }

    public boolean isLegalFrom(Position start) {
        Position position = start;
        for (Move move : moves) {
            if (!move.isPass() && position.mustPass()) {
                position = position.withTurnPassed();
            }
            if (position.isLegal(move)) {
                position = position.play(move);
            } else if (!move.isPass() || !position.isOver()) {
                return false;
            }
        }
        return true;
    }

    /** Plays the moves up to the first that is illegal or no move at all. Words may follow the last. */
    public void playOn(GameBuilder game) {
        written.forEach(game::note);
        moves.forEach(move -> game.play(move, Duration.ZERO));
        if (!junk.isEmpty() && !(endsInWords && squares() > 0)) {
            game.refuse(quoted(junk) + " is not a move");
        }
    }

    /** Undoes what word processors and input methods do: full-width letters, fixed spaces, long dashes. */
    public static String plain(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC)
                .replace('\u2212', '-')
                .replace("\u2013", "-")
                .replace("\u2014", "--");
    }

    /** A piece of the input, fit to stand in a one-line message. */
    public static String quoted(String text) {
        String start = text.length() > MAX_QUOTED_LENGTH ? text.substring(0, MAX_QUOTED_LENGTH) + "..." : text;
        return "'" + GameInfo.oneLine(start) + "'";
    }
}
