package sumi.game.format.pgn;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import sumi.board.Move;
import sumi.game.Game;
import sumi.game.GameTree;
import sumi.game.Tag;
import sumi.game.format.syntax.GameLimits;
import sumi.game.format.syntax.MoveText;
import sumi.game.format.syntax.ParsedGame;
import sumi.game.format.syntax.TreeBuilder;
import sumi.io.BadInputException;

/** The text after a game's tags, piece by piece, from which its variations, comments and marks are replayed. */
final class PgnAnnotations {
    /** A review's verdict is a command in a comment, as chess programs keep their scores and clocks. */
    private static final Pattern REVIEW = Pattern.compile("\\[%sumi\\s(" + Tag.REVIEW_TEXT + ")]");

    private final List<Consumer<Replay>> pieces = new ArrayList<>();
    private final StringBuilder text = new StringBuilder();
    private long characters;

    static String asCommand(String review) {
        return "[%sumi " + review + "]";
    }

    /** Counts a character of the game. Beyond the limit, nothing more is kept. */
    void count() {
        characters++;
    }

    boolean isWithinLimit() {
        return characters <= GameLimits.MAX_CHARACTERS;
    }

    /** Takes a character of the moves, or of a comment that {@link #endComment} will end. */
    void append(int c) {
        if (isWithinLimit()) {
            text.append((char) c);
        }
    }

    void startComment() {
        endMoves();
    }

    void endComment() {
        String comment = take();
        add(replay -> replay.comment(comment));
    }

    void openVariation() {
        endMoves();
        add(Replay::open);
    }

    void closeVariation() {
        endMoves();
        add(Replay::close);
    }

    ParsedGame applyTo(Game mainLine, boolean endsInWords) {
        boolean isAnnotated = endsInWords || !pieces.isEmpty();
        endMoves();
        return new ParsedGame(mainLine, isAnnotated, () -> replay(mainLine));
    }

    private GameTree replay(Game mainLine) {
        if (!isWithinLimit()) {
            throw new BadInputException(GameLimits.TOO_LONG);
        }
        Replay replay = new Replay(new TreeBuilder(mainLine));
        pieces.forEach(piece -> piece.accept(replay));
        replay.release();
        return replay.tree.tree();
    }

    private void endMoves() {
        String moves = take();
        if (!moves.isBlank()) {
            add(replay -> replay.play(moves));
        }
    }

    private void add(Consumer<Replay> piece) {
        if (isWithinLimit()) {
            pieces.add(piece);
        }
    }

    private String take() {
        String taken = text.toString();
        text.setLength(0);
        return taken;
    }

    /** Holds back a comment or a mark that opens a variation, because it belongs to the move after it. */
    private static final class Replay {
        private final TreeBuilder tree;
        private final List<Runnable> held = new ArrayList<>();
        private boolean awaitsFirstMove;

        Replay(TreeBuilder tree) {
            this.tree = tree;
        }

        /** Words among the moves, as in {@code (a fine game)}, are kept as a comment. */
        void play(String text) {
            MoveText parsed = MoveText.parse(MoveText.plain(text));
            int played = 0;
            for (MoveText.Mark mark : parsed.marks()) {
                parsed.moves().subList(played, mark.movesBefore()).forEach(this::play);
                played = mark.movesBefore();
                note(() -> tree.tag(new Tag(Tag.Format.PGN, mark.text(), "")));
            }
            parsed.moves().subList(played, parsed.moves().size()).forEach(this::play);
            if (!parsed.junk().isEmpty()) {
                comment(text.substring(parsed.moves().isEmpty() ? 0 : Math.max(0, text.indexOf(parsed.junk())))
                        .strip());
            }
        }

        void comment(String text) {
            List<Tag> reviews = REVIEW.matcher(text)
                    .results()
                    .map(found -> Tag.ofReview(found.group(1)))
                    .toList();
            String words = REVIEW.matcher(text).replaceAll("");
            note(() -> reviews.forEach(tree::tag));
            if (reviews.isEmpty() || !words.isBlank()) {
                note(() -> tree.comment(words));
            }
        }

        void open() {
            release();
            tree.openAlternative();
            awaitsFirstMove = true;
        }

        void close() {
            tree.closeVariation();
            release();
        }

        void release() {
            held.forEach(Runnable::run);
            held.clear();
            awaitsFirstMove = false;
        }

        private void play(Move move) {
            tree.play(line -> line.replay(move, Duration.ZERO));
            release();
        }

        private void note(Runnable action) {
            held.add(action);
            if (!awaitsFirstMove) {
                release();
            }
        }
    }
}
