package sumi.game.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sumi.board.Color;
import sumi.board.Position;
import sumi.game.Game;
import sumi.game.format.syntax.MoveText;
import sumi.io.BadInputException;
import sumi.io.TextReader;

/** A link to the viewer Hamlite, on any host: {@code ?kifu=MOVES&start_board=CELLS&start_color=white}. */
final class HamliteLink {
    private static final int MAX_LENGTH = 8192;
    private static final String ENDS = "\"'<>";

    private static final Pattern SIGN =
            Pattern.compile("(?i)(?:^|[?&;])(?:kifu|start_board|start_color)=|hamlite[\\w./]{0,40}+\\?");
    /** With no quotes around it, a link goes on at a word that holds a parameter, or that its board lacks. */
    private static final Pattern GOES_ON = Pattern.compile(
            "(?is).* (?!http)[^?]*&[\\w;]+=.*|.*(?:[?&] \\w+=.*|board=[^&]{0,63} [-XO]+|board=[^&]{64} [XO])");

    private static final Pattern NO_CELL = Pattern.compile("(?i)[^-XO]");

    private HamliteLink() {}

    /** Reads the link if {@code line}, which comes next in the text, has one and no game before it. */
    static Optional<Game> read(String line, TextReader text) {
        Matcher sign = SIGN.matcher(line);
        if (!sign.find()) {
            return Optional.empty();
        }
        int start = sign.start();
        while (start > 0 && isInWord(line.charAt(start - 1))) {
            start--;
        }
        if (Prose.gameIn(line.substring(0, start)).isPresent()) {
            return Optional.empty();
        }
        text.skip(start);
        char before = start == 0 ? ' ' : line.charAt(start - 1);
        return Optional.of(game(before == '"' || before == '\'' ? readUpTo(before, text) : readBare(text), text));
    }

    private static String readUpTo(char quote, TextReader text) {
        StringBuilder link = new StringBuilder();
        for (int c = text.read(); c != quote; c = text.read()) {
            if (c == TextReader.END || link.length() == MAX_LENGTH) {
                throw new BadInputException("the link has no closing quote");
            }
            link.append((char) c);
        }
        return link.toString();
    }

    private static String readBare(TextReader text) {
        String link = "";
        while (true) {
            int at = 0;
            while (at < MAX_LENGTH && Character.isWhitespace(text.peek(at))) {
                at++;
            }
            StringBuilder word = new StringBuilder();
            for (; at < MAX_LENGTH && isInWord(text.peek(at)); at++) {
                word.append((char) text.peek(at));
            }
            if (word.isEmpty()
                    || (!link.isEmpty() && !GOES_ON.matcher(link + " " + word).matches())) {
                return link.replaceFirst("[.,;)\\]]{1,20}$", "");
            }
            text.skip(at);
            link += word;
            if (link.length() >= MAX_LENGTH) {
                throw new BadInputException("the link is longer than 8 KiB");
            }
        }
    }

    private static boolean isInWord(int c) {
        return c != TextReader.END && !Character.isWhitespace(c) && ENDS.indexOf(c) < 0;
    }

    /** Of two parameters that say the same, the later wins. */
    private static Game game(String link, TextReader text) {
        String cells = "";
        String moves = "";
        Color side = Color.BLACK;
        for (String parameter : link.replaceAll("[\\s\\h]", "").split("(?i)\\?|&(amp;)?", -1)) {
            String[] parts = parameter.split("=", 2);
            String name = parts.length < 2 ? "" : parts[0].toLowerCase(Locale.ROOT);
            switch (name) {
                case "kifu" -> moves = decoded(parts[1]);
                case "start_color" -> side = parts[1].matches("(?i)white.*") ? Color.WHITE : Color.BLACK;
                case "start_board" -> {
                    cells = requireCells(decoded(parts[1]));
                    side = cells.length() > 64 ? Position.parse(cells).toMove() : side;
                }
                case "matrix", "forgat" -> throw new BadInputException("Hamlite's '" + name + "' is not supported");
                default -> {}
            }
        }
        if (cells.isEmpty() && moves.isEmpty()) {
            throw new BadInputException("the link has neither kifu nor start_board");
        }
        String board = (cells.isEmpty() ? Position.START.toString() : cells).substring(0, 64) + " " + side.symbol();
        return moves.isEmpty()
                ? Game.startingAt(Position.parse(board))
                : Transcript.read(board + " " + MoveText.plain(moves), text);
    }

    private static String requireCells(String cells) {
        Matcher mark = NO_CELL.matcher(cells);
        if (mark.find()) {
            throw new BadInputException(
                    "start_board has the mark " + MoveText.quoted(mark.group()) + "; write X, O or - in its place");
        }
        if (!cells.isEmpty() && cells.length() < 64) {
            throw new BadInputException("start_board has " + cells.length() + " cells instead of 64");
        }
        return cells;
    }

    private static String decoded(String value) {
        try {
            // A plus is a mark, unless it is the space before the side.
            return URLDecoder.decode(value.replaceAll("\\+(?![XO]$)", "%2B"), UTF_8)
                    .replaceAll("\\s", "");
        } catch (IllegalArgumentException e) {
            throw new BadInputException("the link has a % that starts no character's code", e);
        }
    }
}
