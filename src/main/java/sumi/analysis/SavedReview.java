package sumi.analysis;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.CRC32;
import sumi.analysis.MoveReview.Basis;
import sumi.analysis.MoveReview.Grounds;
import sumi.analysis.MoveReview.Source;
import sumi.board.Move;
import sumi.board.PositionKey;
import sumi.game.Game;
import sumi.game.GameTree;
import sumi.game.MoveNode;
import sumi.game.Tag;
import sumi.game.format.syntax.ParsedGame;
import sumi.io.BadInputException;

/** Keeps a review in its game's tree, as a tag on each move, which SGF and PGN then carry. */
public final class SavedReview {
    /** It begins with the format's version. */
    private static final String LAYOUT =
            "1 at=%s basis=%s by=%s depth=%d score=%.2f best=%.2f error=%.2f doubt=%.2f line=%s";

    private static final Pattern FIELDS = Pattern.compile(
            LAYOUT.replace("%s", "(\\S+)").replace("%d", "(\\d\\d?)").replace("%.2f", "(-?\\d\\d?\\.\\d\\d)"));

    private SavedReview() {}

    /** The tree with this review of one of its lines, in place of any that those moves had. */
    public static GameTree into(GameTree tree, GameReview review) {
        Game line = review.game();
        GameTree saved = tree;
        for (int ply = 0; ply < line.moves().size(); ply++) {
            String text = write(review.moves().get(ply), checksum(line, ply));
            saved = saved.withReview(line.moves().subList(0, ply + 1), Tag.ofReview(text));
        }
        return saved;
    }

    /** The review of one of the tree's lines. Nothing if a move has none, or one that is damaged or no longer fits. */
    public static Optional<GameReview> of(GameTree tree, Game line) {
        List<MoveReview> moves = new ArrayList<>();
        List<PositionScore> scores = new ArrayList<>();
        for (int ply = 0; ply < line.moves().size(); ply++) {
            Optional<MoveReview> verdict = verdict(tree, line, ply);
            if (verdict.isEmpty()) {
                return Optional.empty();
            }
            moves.add(verdict.get());
            scores.add(verdict.get().positionScore(ply));
        }
        if (moves.isEmpty()) {
            return Optional.empty();
        }
        MoveReview last = moves.getLast();
        scores.add(PositionScore.of(moves.size(), last.side(), last.score(), last.scoreIsExact()));
        int imposed = (int) moves.stream().takeWhile(MoveReview::imposed).count();
        return imposed < Math.min(line.imposedPlies(), moves.size())
                ? Optional.empty()
                : Optional.of(new GameReview(line, scores, moves));
    }

    /** That of the main line. A game whose variations cannot be read has none. */
    public static Optional<GameReview> of(ParsedGame game) {
        try {
            return of(game.tree(), game.mainLine());
        } catch (BadInputException _) {
            return Optional.empty();
        }
    }

    /** The verdict on the move at this index of one of the tree's lines. */
    public static Optional<MoveReview> verdict(GameTree tree, Game line, int ply) {
        MoveNode node = tree.at(line.moves().subList(0, ply + 1));
        return node.tags().stream()
                .flatMap(tag -> tag.review().stream())
                .map(FIELDS::matcher)
                .filter(fields -> fields.matches() && fields.group(1).equals(checksum(line, ply)))
                .flatMap(fields -> read(fields, line, ply).stream())
                .findFirst();
    }

    private static String write(MoveReview move, String checksum) {
        Grounds grounds = move.grounds();
        return String.format(
                        Locale.ROOT,
                        LAYOUT,
                        checksum,
                        move.basis(),
                        grounds.source(),
                        grounds.depth(),
                        move.score(),
                        move.bestScore(),
                        grounds.error(),
                        grounds.doubt(),
                        move.line().stream().map(Move::toString).collect(Collectors.joining(",")))
                .toLowerCase(Locale.ROOT);
    }

    private static Optional<MoveReview> read(Matcher fields, Game game, int ply) {
        try {
            List<Move> line = Arrays.stream(fields.group(9).split(",", -1))
                    .map(Move::parse)
                    .toList();
            MoveReview verdict = new MoveReview(
                    game.moveNumber(ply),
                    game.mover(ply),
                    game.moves().get(ply),
                    Double.parseDouble(fields.group(5)),
                    Game.of(game.positions().get(ply), line).moves(),
                    Double.parseDouble(fields.group(6)),
                    Basis.valueOf(fields.group(2).toUpperCase(Locale.ROOT)),
                    new Grounds(
                            Source.valueOf(fields.group(3).toUpperCase(Locale.ROOT)),
                            Integer.parseInt(fields.group(4)),
                            Double.parseDouble(fields.group(7)),
                            Double.parseDouble(fields.group(8))));
            return Optional.of(verdict).filter(move -> move.loss() >= 0);
        } catch (BadInputException | IllegalArgumentException _) {
            return Optional.empty();
        }
    }

    /** Of the position after the move, however it is turned. It shows when an earlier move has been changed. */
    private static String checksum(Game game, int ply) {
        CRC32 sum = new CRC32();
        sum.update(PositionKey.of(game.positions().get(ply + 1))
                .position()
                .toString()
                .getBytes(US_ASCII));
        return String.format(Locale.ROOT, "%08x", sum.getValue());
    }
}
