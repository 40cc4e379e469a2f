package sumi.game.format;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sumi.game.Game;
import sumi.io.Input;
import sumi.io.TextReader;

/** The games of a text. Each one's first characters tell its format, so files of different kinds may be joined. */
final class TextGames implements GameReader.Source {
    private final TextReader text;
    private long line = 1;
    private int titleLinesLeft = RecordReader.MAX_TITLE_LINES;

    TextGames(Input input) {
        text = new TextReader(input);
    }

    @Override
    public @Nullable Game read() {
        while (skipBlanksAndComments()) {
            int titleLines = titleLinesLeft;
            titleLinesLeft = 0;
            if (PropertyTree.startsAt(text)) {
                List<Property> properties = PropertyTree.read(text);
                return Ggf.recognizes(properties) ? Ggf.toGame(properties) : Sgf.toGame(properties);
            }
            if (PgnReader.startsAt(text)) {
                return PgnReader.read(text);
            }
            String first = Transcript.content(text.readLine());
            if (titleLines == 0 || !Transcript.isTitle(first)) {
                return Transcript.read(first, text);
            }
            titleLinesLeft = titleLines - 1;
        }
        return null;
    }

    @Override
    public String place(long number) {
        return "game " + number + " (line " + line + ")";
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
