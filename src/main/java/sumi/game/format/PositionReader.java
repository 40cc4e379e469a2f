package sumi.game.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sumi.board.Move;
import sumi.board.Position;
import sumi.game.Game;
import sumi.game.format.Problem.ListedMove;
import sumi.game.format.Problem.ListedValue;
import sumi.game.format.drawn.DrawnBoard;
import sumi.game.format.drawn.HamletApplet;
import sumi.game.format.syntax.BitboardPair;
import sumi.game.format.syntax.BoardLine;
import sumi.game.format.syntax.MoveText;
import sumi.io.BadInputException;
import sumi.io.Input;
import sumi.io.LinesAhead;
import sumi.io.TextReader;

/** Streams a file of positions: bare boards, OBF, script lines and diagrams in any mix. */
public final class PositionReader extends RecordReader<Problem> {
    /** Lines that are no board pass for a title if they stand first, and are no more than this. */
    private static final int MAX_TITLE_LINES = 3;

    private static final Pattern COMMENT = Pattern.compile("[%#]");
    private static final Pattern TRAILING_SCORE = Pattern.compile("[\\h,]([+-]?\\d{1,3})$");
    /** A number with words after it is a score only if it has a sign: not so "% 20 empties". */
    private static final Pattern SCORE = Pattern.compile("([+-]?\\d{1,3})|([+-]\\d{1,3})[\\h,;].*");

    /** A score with decimals, and perhaps its deviation. */
    private static final Pattern ESTIMATE = Pattern.compile("([+-]?\\d{1,2}\\.\\d+)(?:[\\h,;]+(\\d{1,2}\\.\\d+))?");

    private static final Pattern SCORED_MOVE = Pattern.compile("([^:\\h]+)\\h*:\\h*([+-]?\\d{1,3})(?:\\.0+)?");
    private static final Pattern STARTS_AS_MOVE = Pattern.compile("(?i)[a-h][1-8]|\\S\\S\\h*:");

    private final TextReader text;
    private long line;
    private int titleLinesLeft = MAX_TITLE_LINES;

    public PositionReader(Input input) {
        super(input, "no position found: expected 64 cells and the side to move on a line");
        text = new TextReader(input);
    }

    /** A second reader of the same file, unless it can be read only once. */
    public Optional<PositionReader> reopen() {
        return input.reopen().map(PositionReader::new);
    }

    @Override
    @Nullable
    Problem read() {
        String caption = "";
        while (true) {
            line = text.line();
            String ahead = Objects.requireNonNullElse(new LinesAhead(text).next(), "");
            Optional<Game> embedded = isComment(ahead.strip())
                    ? Optional.empty()
                    : HamliteLink.read(ahead, text).or(() -> HamletApplet.read(ahead, text));
            if (embedded.isPresent()) {
                // The rest is the page around it.
                titleLinesLeft = Integer.MAX_VALUE;
                return Problem.of(embedded.get().position(), List.of());
            }
            Optional<DrawnBoard> drawn = DrawnBoard.read(text, caption);
            if (drawn.isPresent()) {
                titleLinesLeft = 0;
                return parse(drawn.get().game().position() + drawn.get().rest());
            }
            String next = text.readLine();
            if (next == null) {
                return null;
            }
            String content = MoveText.plain(next).strip();
            if (content.isEmpty() || isComment(content)) {
                continue;
            }
            content = withoutLabel(BitboardPair.spelledOut(content, input::warn));
            boolean isWords = !BoardLine.resemblesBoard(content);
            if (!isWords || (titleLinesLeft-- <= 0 && !DrawnBoard.isCaption(content))) {
                titleLinesLeft = 0;
                return parse(content);
            }
            caption = content;
        }
    }

    @Override
    String place(long number) {
        return "line " + line;
    }

    /** GGS, for one, writes {@code [8 BOARD]}. */
    private static String withoutLabel(String line) {
        return line.substring(
                line.matches("(?i)[-._XO*BW]{2}.*") ? 0 : BoardLine.find(line).orElse(0));
    }

    private static Problem parse(String line) {
        String[] dataAndComment = COMMENT.split(line, 2);
        String[] fields = dataAndComment[0].split(";", -1);
        String board = fields[0].replace("]", "").strip();
        Matcher trailing = TRAILING_SCORE.matcher(board);
        boolean hasTrailing = trailing.find();
        Position position = Position.parse(hasTrailing ? board.substring(0, trailing.start()) : board);
        OptionalInt score = scoreIn(hasTrailing ? trailing.group(1) : "");
        if (score.isEmpty() && line.startsWith("%", dataAndComment[0].length())) {
            score = scoreIn(dataAndComment[1]);
        }
        List<ListedMove> moves = new ArrayList<>();
        for (int i = 1; i < fields.length; i++) {
            String field = fields[i].strip();
            if (scoreIn(field).isPresent()) {
                score = scoreIn(field);
            } else if (!field.equals("--:-127")
                    && (STARTS_AS_MOVE.matcher(field).lookingAt()
                            || SCORED_MOVE.matcher(field).matches())) {
                moves.add(scoredMove(position, field));
            }
        }
        Optional<ListedValue> estimate = estimateIn(dataAndComment.length > 1 ? dataAndComment[1] : "");
        return moves.isEmpty() ? new Problem(position, score, moves, estimate) : Problem.of(position, moves);
    }

    private static Optional<ListedValue> estimateIn(String comment) {
        Matcher matcher = ESTIMATE.matcher(comment.strip());
        return matcher.lookingAt()
                ? Optional.of(new ListedValue(
                        Double.parseDouble(matcher.group(1)),
                        Double.parseDouble(Objects.requireNonNullElse(matcher.group(2), "0"))))
                : Optional.empty();
    }

    private static OptionalInt scoreIn(String comment) {
        Matcher matcher = SCORE.matcher(comment.strip());
        return matcher.matches()
                ? OptionalInt.of(Integer.parseInt(matcher.group(matcher.group(1) == null ? 2 : 1)))
                : OptionalInt.empty();
    }

    private static ListedMove scoredMove(Position position, String field) {
        Matcher matcher = SCORED_MOVE.matcher(field);
        if (!matcher.matches()) {
            throw new BadInputException(MoveText.quoted(field) + " is not a move with its score, such as A2:+38");
        }
        Move move = Move.parse(matcher.group(1));
        if (!move.isPass() || !position.isOver()) {
            position.play(move);
        }
        return new ListedMove(move, Integer.parseInt(matcher.group(2)));
    }
}
