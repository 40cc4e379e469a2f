package sumi.game.format;

import java.text.Normalizer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sumi.board.Move;
import sumi.game.GameInfo;

/**
 * A list of moves as people and PGN write it, with any spacing, move numbers and marks such as {@code !?}.
 *
 * @param firstNumber the move number that the text starts with, or 0
 * @param result the closing result such as {@code 47-17}, or empty
 * @param junk the word at which reading had to stop, or empty
 */
record MoveText(List<Move> moves, int firstNumber, String result, String junk) {
    private static final Pattern TOKEN = Pattern.compile("(?i)(?<move>[a-h][1-8](?!\\d+(?![\\d.):]))|pass|pa|ps|--)"
            + "|(?<result>(?:\\d{1,2}\\h?-\\h?\\d{1,2}|1/2-1/2|\\*)(?=\\s*$))"
            + "|(?<number>\\d{1,9})"
            + "|\\$\\d+|[-\\s.,;:|/>!?)\\[\\]\"']");
    private static final int MAX_QUOTED_LENGTH = 20;

    static MoveText parse(String text) {
        List<Move> moves = new ArrayList<>();
        int firstNumber = 0;
        String result = "";
        Matcher token = TOKEN.matcher(text);
        for (int at = 0; at < text.length(); at = token.end()) {
            if (!token.region(at, text.length()).lookingAt()) {
                return new MoveText(
                        moves, firstNumber, result, text.substring(at).split("\\s", 2)[0]);
            }
            if (token.group("move") != null) {
                moves.add(Move.parse(token.group()));
            } else if (token.group("result") != null) {
                result = token.group().replace(" ", "");
            } else if (token.group("number") != null && moves.isEmpty()) {
                firstNumber = Integer.parseInt(token.group());
            }
        }
        return new MoveText(moves, firstNumber, result, "");
    }

    /** Plays the moves, and refuses the first that is illegal or no move at all. */
    void playOn(GameBuilder game) {
        moves.forEach(move -> game.replay(move, Duration.ZERO));
        if (!junk.isEmpty()) {
            throw game.fault(quoted(junk) + " is not a move");
        }
    }

    /** Undoes what word processors and input methods do: full-width letters, fixed spaces, long dashes. */
    static String plain(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC)
                .replace('\u2212', '-')
                .replace("\u2013", "-")
                .replace("\u2014", "--");
    }

    /** A piece of the input, fit to stand in a one-line message. */
    static String quoted(String text) {
        String start = text.length() > MAX_QUOTED_LENGTH ? text.substring(0, MAX_QUOTED_LENGTH) + "..." : text;
        return "'" + GameInfo.oneLine(start) + "'";
    }
}
