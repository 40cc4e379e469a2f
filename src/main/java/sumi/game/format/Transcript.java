package sumi.game.format;

import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sumi.board.Position;
import sumi.game.Game;
import sumi.game.GameInfo;
import sumi.game.WrittenGame;
import sumi.game.format.drawn.DrawnBoard;
import sumi.game.format.pgn.PgnResult;
import sumi.game.format.syntax.BoardLine;
import sumi.game.format.syntax.GameBuilder;
import sumi.game.format.syntax.MoveText;
import sumi.io.BadInputException;
import sumi.io.LinesAhead;
import sumi.io.TextReader;

/**
 * A game as its moves, {@code f5d6c3}, after the board if it starts from another than the usual one.
 *
 * <p>A file has a game a line, but a pasted list runs over many. The rules of the game tell the two apart: a line that
 * goes on legally from the last, and is no game by itself, belongs to it.
 */
final class Transcript {
    private static final Pattern COMMENT = Pattern.compile("[#%]|(?<!:)//");
    /** A link's space, comma or line end starts no comment. */
    private static final Pattern ESCAPED_GAP = Pattern.compile("(?i)(?<=\\S)%(?:2[0C]|0[AD])");
    /** A dash or a star is no bullet when it is the first cell of a board written with spaces. */
    private static final Pattern BULLET = Pattern.compile("(?i)^(?:[-*]\\h++(?![-._XO*BW]\\h)|[•·‣◦▪・]\\h*+)");
    /** After a board and a semicolon, Edax writes moves. OBF writes moves with scores, which were not played. */
    private static final Pattern PLAYED = Pattern.compile("(?i);\\h*+[a-h][1-8](?!\\h*+:)");

    private static final Pattern MOVE = Pattern.compile("(?i)[a-h][1-8]");
    private static final Pattern LABEL = Pattern.compile("[-*•\\h]*+\\p{L}[\\p{L}\\h]*+:");
    private static final Pattern RULE = Pattern.compile("\\h*+-{3,}+\\h*+");
    private static final Pattern PAIR = Pattern.compile("(?i)[a-h][1-8][\\h,]+[a-h][1-8],?");

    /** With fewer, a line that fits no game cannot be told from words, or from a bad game of its own. */
    private static final int LEAST_MOVES_OF_A_ROW = 4;

    private final TextReader text;
    private final GameBuilder game;
    private final boolean numbered;
    private final boolean inPairs;
    private boolean awaitsMoves;
    private boolean severalLines;
    private String result = "";

    private Transcript(TextReader text, Position start, boolean numbered, boolean inPairs) {
        this.text = text;
        this.game = new GameBuilder(start);
        this.numbered = numbered;
        this.inPairs = inPairs;
    }

    static String write(Game game) {
        String moves = game.transcript();
        return game.start().equals(Position.START) && !moves.isEmpty() ? moves : (game.start() + " " + moves).strip();
    }

    /** Reads the game that begins with the line {@code first}. */
    static Game read(String first, TextReader text) {
        BoardLine line = BoardLine.of(first);
        String rest = line.rest().strip();
        boolean hasScores =
                line.hasBoard() && rest.startsWith(";") && !PLAYED.matcher(rest).lookingAt();
        MoveText moves = MoveText.parse(hasScores ? "" : rest);
        if (BoardLine.find(rest).orElse(0) > 0 && moves.squares() > 0) {
            throw new BadInputException("a board follows the moves; if they start from it, put it in front");
        }
        if (!line.hasBoard()
                && BoardLine.isDamagedBoard(first)
                && !MOVE.matcher(first.split(";", 2)[0]).find()) {
            // This names what is wrong with the board.
            Position.parse(first.split(";", 2)[0]);
        }
        if (!line.hasBoard() && moves.moves().isEmpty() && moves.written().size() < LEAST_MOVES_OF_A_ROW) {
            throw new BadInputException(MoveText.quoted(first) + " is not a game");
        }
        Optional<Game> listed =
                line.hasBoard() && rest.isEmpty() ? ColorLines.read(line.start(), text) : Optional.empty();
        return listed.orElseGet(() -> new Transcript(
                        text,
                        line.start(),
                        moves.firstNumber() == 1,
                        PAIR.matcher(first).matches())
                .readFrom(moves));
    }

    /** Reads any moves that follow a diagram, from the line that names its side on. */
    static Game readAfter(DrawnBoard drawn, TextReader text) {
        if (!drawn.game().moves().isEmpty()) {
            return drawn.game();
        }
        Position start = drawn.game().start();
        String moves = PLAYED.matcher(drawn.rest().strip()).lookingAt()
                ? content(drawn.rest())
                : Prose.gameIn(drawn.footer())
                        .filter(found -> MoveText.parse(found).isLegalFrom(start))
                        .orElse("");
        return read(start + " " + moves, text);
    }

    /** A line without its bullet and its comment. */
    static String content(String line) {
        String plain = ESCAPED_GAP.matcher(MoveText.plain(line)).replaceAll(" ");
        return BULLET.matcher(COMMENT.split(plain, 2)[0].strip()).replaceFirst("");
    }

    private Game readFrom(MoveText first) {
        for (MoveText line = first; line != null; line = continuation()) {
            result = line.result();
            awaitsMoves =
                    line.moves().isEmpty() && !severalLines && !game.position().equals(Position.START);
            line.playOn(game);
        }
        return game.build(GameInfo.NONE.withResult(PgnResult.parse(result, "", game.position())));
    }

    /** Takes the next line if it belongs to this game. */
    private @Nullable MoveText continuation() {
        if (!result.isEmpty() || (game.position().isOver() && !severalLines)) {
            return null;
        }
        LinesAhead ahead = new LinesAhead(text);
        boolean afterGap = false;
        String line = ahead.next();
        while (line != null && content(line).isEmpty()) {
            afterGap = true;
            line = ahead.next();
        }
        if (line == null
                || BoardLine.isDamagedBoard(line)
                || DrawnBoard.isRow(line)
                || RULE.matcher(line).matches()) {
            return null;
        }
        Optional<MoveText> labelled = movesAfterLabel(line);
        MoveText next = labelled.isPresent() ? labelled.get() : MoveText.parse(content(line));
        if (labelled.isEmpty() && !continues(next, afterGap)) {
            return null;
        }
        ahead.take();
        severalLines = true;
        return next;
    }

    /** Under a board, {@code Moves: d3e3} is played from it, even if it could open a game too. */
    private Optional<MoveText> movesAfterLabel(String line) {
        if (!awaitsMoves || !LABEL.matcher(line).lookingAt() || new GameLabels().add(line)) {
            return Optional.empty();
        }
        return Optional.of(MoveText.parse(content(line.substring(line.indexOf(':') + 1))))
                .filter(moves -> moves.squares() > 0 && moves.isLegalFrom(game.position()));
    }

    private boolean continues(MoveText next, boolean afterGap) {
        if (!afterGap && isRestOfBrokenGame(next)) {
            return true;
        }
        if (next.moves().isEmpty()) {
            boolean isBlankRow = numbered && severalLines && next.firstNumber() > 1;
            return next.junk().isEmpty() && (isBlankRow || !next.result().isEmpty());
        }
        // A sentence may start with a square, or with "PS".
        if (next.endsInWords() && next.squares() < 2 && !(numbered && next.firstNumber() > 1)) {
            return false;
        }
        boolean goesOn = !game.isBroken() && next.isLegalFrom(game.position());
        boolean standsAlone = next.isLegalFrom(Position.START);
        if (numbered
                && next.firstNumber() > 1
                && (severalLines || goesOn || next.moves().size() <= 2)) {
            return goesOn || !standsAlone;
        }
        if (afterGap) {
            return goesOn && !standsAlone;
        }
        boolean opensGame = Position.START.isLegal(next.moves().getFirst());
        // "f5 f6", then "e6 f4", could be two games, but a list of pairs is likelier.
        return severalLines ? goesOn || !opensGame : goesOn && (!standsAlone || inPairs);
    }

    /** Where a bad move keeps the rules from telling, the squares do: another game would use the same ones again. */
    private boolean isRestOfBrokenGame(MoveText next) {
        long repeated = next.written().stream()
                .filter(move -> move.isLegible() && game.written().contains(move))
                .count();
        if (next.written().size() < LEAST_MOVES_OF_A_ROW) {
            boolean isBad = game.isBroken() || next.moves().isEmpty();
            return severalLines && isBad && repeated == 0 && !next.written().isEmpty() && !next.endsInWords();
        }
        WrittenGame alone = new WrittenGame(Position.START, next.written(), GameInfo.NONE);
        return game.written().size() >= LEAST_MOVES_OF_A_ROW && repeated <= 1 && alone.legalMoves() < 2;
    }
}
