package sumi.gui.board;

import java.awt.Color;
import java.awt.geom.Ellipse2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import sumi.analysis.BoardFeatures;
import sumi.board.Move;
import sumi.board.Position;
import sumi.game.Game;
import sumi.gui.engine.MoveScore;
import sumi.gui.parts.Ink;
import sumi.gui.parts.Pen;
import sumi.gui.parts.Type;
import sumi.picture.AwtSurface;
import sumi.picture.BoardPainter;

/** Paints the framed board, and on it a scene or a preview. Sizes are in squares. */
final class ScenePainter {
    private static final Color COORDINATES = new Color(0xA9BFB3);
    private static final Color BEST = new Color(0x8CF0CE);
    private static final Color UNDER_SCORE = new Color(0x8C0A1F17, true);
    private static final Color PLAYED = new Color(0xE6FFFFFF, true);
    private static final Color STABLE = new Color(0xE0A526);
    private static final Color ODD_REGION = new Color(0x66F5B942, true);
    private static final Color EVEN_REGION = new Color(0x6B3F7FF0, true);
    private static final int GHOST_OPACITY = 190;

    /** The felt is the same in either theme, so these are too. */
    private static final Map<Ink, Color> LOSS_ON_FELT = Map.of(
            Ink.CLOSE, new Color(0xE4F7CF),
            Ink.DOUBTFUL, new Color(0xFFE27F),
            Ink.MISTAKE, new Color(0xFFB673),
            Ink.BLUNDER, new Color(0xFF9B94));

    private final Pen pen;
    private final BoardPainter board;

    ScenePainter(Pen pen, double left, double top, double cell) {
        this.pen = pen;
        board = new BoardPainter(new AwtSurface(pen.graphics()), left, top, cell);
        double margin = BoardPainter.MARGIN * cell;
        double side = 8 * cell + 2 * margin;
        pen.box(Ink.FRAME.color(), left - margin, top - margin, side, side, cell / 7);
        pen.graphics().setFont(Type.STRONG.font());
        board.emptyBoard(COORDINATES);
    }

    /** {@code face} is that of the {@code flipping} discs, as {@link BoardPainter#disc} takes it. */
    void paint(Scene scene, long flipping, double face) {
        BoardFeatures features = new BoardFeatures(scene.position());
        if (scene.overlays().contains(BoardOverlay.PARITY)) {
            features.regions().forEach(this::region);
        }
        discs(scene.position(), flipping, face);
        if (scene.overlays().contains(BoardOverlay.STABLE_DISCS)) {
            Stream.of(sumi.board.Color.values())
                    .flatMap(side -> Move.allIn(features.stableDiscs(side)).stream())
                    .forEach(square -> ring(square, STABLE, 0.62, 0.05));
        }
        board.annotate(scene.position(), scene.numbers(), scene.last());
        moves(scene);
        if (scene.overlays().contains(BoardOverlay.MOBILITY)) {
            mobility(features);
        }
    }

    void paint(Preview preview) {
        Game line = preview.game();
        Map<Move, Integer> numbers = new HashMap<>();
        line.moves().stream().filter(move -> !move.isPass()).forEach(move -> numbers.put(move, numbers.size() + 1));
        if (preview.playedOut()) {
            discs(line.position(), 0, 1);
            board.annotate(line.position(), numbers, line.lastSquare().bit());
            return;
        }
        discs(preview.start(), 0, 1);
        numbers.forEach((square, number) -> {
            sumi.board.Color side = line.mover(line.moves().indexOf(square));
            board.dot(square, ghost(side), 0.6);
            board.label(square, BoardPainter.colorOf(side.opponent()), number.toString(), 0.28, 0);
        });
        Move.allIn(line.moves().getFirst().bit()).forEach(square -> ring(square, BEST, 0.7, 0.045));
    }

    /** The disc that a click would put there. */
    void pointer(Move square, sumi.board.Color side) {
        board.dot(square, ghost(side), 0.6);
    }

    private void discs(Position position, long flipping, double face) {
        for (Move square : Move.allIn(-1L)) {
            position.discAt(square.square())
                    .ifPresent(side -> board.disc(square, side, (flipping & square.bit()) == 0 ? 1 : face));
        }
    }

    private void moves(Scene scene) {
        double best = scene.scores().stream()
                .mapToDouble(score -> score.line().score())
                .max()
                .orElse(0);
        long unscored = scene.playable();
        for (MoveScore score : scene.scores()) {
            score(score, Ink.ofLoss(best - score.line().score()));
            unscored &= ~score.move().bit();
        }
        Move.allIn(unscored).forEach(square -> board.dot(square, BoardPainter.SHADE, 0.24));
        if (scene.scores().isEmpty()) {
            Move.allIn(scene.best()).forEach(square -> board.dot(square, BEST, 0.34));
        }
        Move.allIn(scene.played())
                .forEach(square -> ring(square, PLAYED, scene.scores().isEmpty() ? 0.5 : 0.89, 0.04));
    }

    private void score(MoveScore score, Ink loss) {
        Color ink = LOSS_ON_FELT.getOrDefault(loss, BoardPainter.BLACK_DISC);
        board.dot(score.move(), loss == Ink.BEST ? BEST : UNDER_SCORE, 0.8);
        board.label(score.move(), ink, score.text(), score.text().length() > 4 ? 0.225 : 0.26, -0.06);
        pen.graphics().setFont(Type.BODY.font());
        board.label(score.move(), ink, score.source(), score.source().length() > 5 ? 0.13 : 0.15, 0.17);
        pen.graphics().setFont(Type.STRONG.font());
    }

    /** The opponent's squares get a small disc, and each legal move the number of replies that it leaves. */
    private void mobility(BoardFeatures features) {
        sumi.board.Color opponent = features.position().toMove().opponent();
        Color color = BoardPainter.colorOf(opponent);
        for (Move square : Move.allIn(features.moves(opponent))) {
            pen.dot(color, x(square, 0.13), y(square, 0.87), 0.13 * board.cell());
        }
        for (Move square : Move.allIn(features.position().mobility())) {
            pen.dot(color, x(square, 0.83), y(square, 0.17), 0.28 * board.cell());
            corner(square, 0.83, BoardPainter.colorOf(opponent.opponent()), features.repliesTo(square));
        }
    }

    private void region(BoardFeatures.EmptyRegion region) {
        List<Move> squares = Move.allIn(region.squares());
        double side = 0.96 * board.cell();
        for (Move square : squares) {
            pen.box(region.isOdd() ? ODD_REGION : EVEN_REGION, x(square, 0.02), y(square, 0.02), side, side, 2);
        }
        corner(squares.getFirst(), 0.15, BoardPainter.WHITE_DISC, region.size());
    }

    private void corner(Move square, double across, Color ink, int number) {
        board.surface().text(ink, Integer.toString(number), x(square, across), y(square, 0.17), 0.175 * board.cell());
    }

    private void ring(Move square, Color color, double size, double width) {
        double edge = (1 - size) / 2;
        double diameter = size * board.cell();
        pen.stroke(
                color,
                new Ellipse2D.Double(x(square, edge), y(square, edge), diameter, diameter),
                width * board.cell());
    }

    private static Color ghost(sumi.board.Color side) {
        return new Color((BoardPainter.colorOf(side).getRGB() & 0xFFFFFF) | (GHOST_OPACITY << 24), true);
    }

    private double x(Move square, double across) {
        return board.left() + (square.column() + across) * board.cell();
    }

    private double y(Move square, double down) {
        return board.top() + (square.row() + down) * board.cell();
    }
}
