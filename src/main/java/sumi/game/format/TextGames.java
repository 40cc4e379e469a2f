package sumi.game.format;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sumi.game.Game;
import sumi.game.format.pgn.PgnReader;
import sumi.game.format.syntax.MoveText;
import sumi.game.format.syntax.ParsedGame;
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

    private final TextReader text;
    private long line = 1;

    TextGames(Input input) {
        text = new TextReader(input);
    }

    @Override
    public @Nullable ParsedGame read() {
        GameLabels labels = new GameLabels();
        String caption = "";
        while (skipBlanksAndComments()) {
            if (PropertyTree.startsAt(text)) {
                PropertyTree tree = PropertyTree.read(text);
                return Ggf.recognizes(tree.mainLine()) ? ParsedGame.of(Ggf.toGame(tree.mainLine())) : Sgf.parse(tree);
            }
            if (PgnReader.startsAt(text)) {
                return PgnReader.read(text);
            }
            Matcher record = RECORD.matcher(Objects.requireNonNullElse(new LinesAhead(text).next(), ""));
            if (record.lookingAt() && text.peek() == '{') {
                return ParsedGame.of(QuestJson.read(text));
            }
            if (record.find(0)
                    && record.start() > 0
                    && Prose.gameIn(peek(record.start())).isEmpty()) {
                text.skip(record.start());
                continue;
            }
            Optional<Game> game = DrawnBoard.read(text, caption).map(board -> Transcript.readAfter(board.game(), text));
            if (game.isEmpty()) {
                caption = Objects.requireNonNullElse(text.readLine(), "");
                if (!labels.add(caption)) {
                    game = Prose.gameIn(MoveText.plain(caption)).map(first -> Transcript.read(first, text));
                }
            }
            if (game.isPresent()) {
                labels.addFollowing(text);
                return ParsedGame.of(labels.applyTo(game.get()));
            }
        }
        return null;
    }

    @Override
    public String place(long number) {
        return "game " + number + " (line " + line + ")";
    }

    private String peek(int length) {
        StringBuilder start = new StringBuilder();
        for (int i = 0; i < length; i++) {
            start.append((char) text.peek(i));
        }
        return start.toString();
    }

    /** Returns whether there is more. */
    private boolean skipBlanksAndComments() {
        for (int c = text.peek(); c != TextReader.END; c = text.peek()) {
            line = text.line();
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
