package sumi.game.format;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sumi.board.Position;
import sumi.game.BrokenGame;
import sumi.game.Game;
import sumi.game.format.drawn.DrawnBoard;
import sumi.game.format.drawn.HamletApplet;
import sumi.game.format.json.JsonGame;
import sumi.game.format.pgn.PgnReader;
import sumi.game.format.syntax.BitboardPair;
import sumi.game.format.syntax.MoveText;
import sumi.game.format.syntax.ParsedGame;
import sumi.io.BadInputException;
import sumi.io.Input;
import sumi.io.LinesAhead;
import sumi.io.TextReader;

/**
 * The games of a text, among any lines of prose. Each one's first characters tell its format, so files of different
 * kinds may be joined.
 */
final class TextGames implements GameSource {
    /** Where GGF, SGF, PGN or JSON starts after a label, a bullet or a JSON array's bracket. */
    private static final Pattern RECORD =
            Pattern.compile("\\(;\\h*+[A-Za-z]{1,2}\\[|\\[[A-Z]\\w{1,20} \"|\\{\\h*+(?:\"|$)");

    private final Input input;
    private final TextReader text;
    private long line = 1;
    private long start;
    private GameFormat format = GameFormat.TRANSCRIPT;

    TextGames(Input input) {
        this.input = input;
        text = new TextReader(input);
    }

    @Override
    public @Nullable ParsedGame read() {
        GameLabels labels = new GameLabels();
        String caption = "";
        while (skipBlanksAndComments()) {
            if (PropertyTree.startsAt(text)) {
                // A count that leads a line of GGF is no part of the game.
                while (text.peek() != '(') {
                    text.read();
                }
                start = text.offset();
                PropertyTree tree = PropertyTree.read(text);
                format = Ggf.recognizes(tree) ? GameFormat.GGF : GameFormat.SGF;
                return format == GameFormat.GGF ? Ggf.parse(tree) : Sgf.parse(tree, text.charset());
            }
            if (PgnReader.startsAt(text)) {
                format = GameFormat.PGN;
                return PgnReader.read(text);
            }
            if (JsonGame.startsAt(text)) {
                return ParsedGame.of(JsonGame.read(text, input.place("line " + line)));
            }
            String next = Objects.requireNonNullElse(new LinesAhead(text).next(), "");
            Matcher record = RECORD.matcher(next);
            if (record.find()
                    && record.start() > 0
                    && Prose.gameIn(next.substring(0, record.start())).isEmpty()) {
                text.skip(record.start());
                continue;
            }
            try {
                Optional<Game> game = readShape(next, caption);
                if (game.isEmpty()) {
                    caption = BitboardPair.spelledOut(Objects.requireNonNullElse(text.readLine(), ""), input::warn);
                    if (!labels.add(caption)) {
                        game = Prose.gameIn(MoveText.plain(caption)).map(first -> Transcript.read(first, text));
                    }
                }
                if (game.isPresent()) {
                    labels.addFollowing(text);
                    Game found = game.get();
                    return ParsedGame.of(found.withInfo(labels.applyTo(found.info(), found.position())));
                }
            } catch (BadInputException fault) {
                throw BrokenGame.withInfo(fault, info -> {
                    labels.addFollowing(text);
                    return labels.applyTo(info, Position.START);
                });
            }
        }
        return null;
    }

    @Override
    public String place(long number) {
        return "game " + number + " (line " + line + ")";
    }

    @Override
    public Optional<GameSpan> span() {
        return Optional.of(new GameSpan(start, text.endOfText(), format, text.charset()));
    }

    /** Reads a game in any shape that may span lines, if one starts on the line {@code next}. */
    private Optional<Game> readShape(String next, String caption) {
        return HamliteLink.read(next, text)
                .or(() -> HamletApplet.read(next, text))
                .or(() -> ColorLines.read(Position.START, text))
                .or(() -> DrawnBoard.read(text, caption).map(board -> Transcript.readAfter(board, text)));
    }

    /** Returns whether there is more. */
    private boolean skipBlanksAndComments() {
        for (int c = text.peek(); c != TextReader.END; c = text.peek()) {
            line = text.line();
            start = text.offset();
            format = GameFormat.TRANSCRIPT;
            if (Character.isWhitespace(c) || Character.isSpaceChar(c)) {
                text.read();
            } else if (RecordReader.isComment(Character.toString(c)) || text.lookingAt("//")) {
                text.skipLine();
            } else {
                return true;
            }
        }
        return false;
    }
}
