package sumi.command.reply.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import sumi.analysis.GameReview;
import sumi.analysis.MoveReview;
import sumi.analysis.PositionScore;
import sumi.render.Style;

/** A game's score as columns of text, one for the position after each move: up when Black leads, down when White does. */
final class ScoreGraph {
    private static final int ROWS_A_SIDE = 4;
    private static final int LABEL_EVERY = 10;
    private static final int MARGIN = 11;
    private static final int ESTIMATE_COLOR = 244;
    private static final int EXACT_COLOR = 71;

    private final Style style;
    private final List<PositionScore> columns = new ArrayList<>();
    private final int discsPerRow;

    private ScoreGraph(GameReview review, Style style) {
        this.style = style;
        for (int ply = 0; ply < review.moves().size(); ply++) {
            if (!review.moves().get(ply).move().isPass()) {
                columns.add(review.scores().get(ply + 1));
            }
        }
        double peak = columns.stream()
                .mapToDouble(score -> Math.abs(score.forBlack()))
                .max()
                .orElse(0);
        discsPerRow = Math.max(2, (int) Math.ceil(peak / ROWS_A_SIDE));
    }

    static List<String> lines(GameReview review, Style style) {
        ScoreGraph graph = new ScoreGraph(review, style);
        List<String> lines = new ArrayList<>();
        for (int row = ROWS_A_SIDE; row >= -ROWS_A_SIDE; row--) {
            lines.add(row == 0 ? graph.axis(review) : graph.bars(row));
        }
        lines.add(graph.moveNumbers());
        return lines;
    }

    private String bars(int row) {
        String side = Math.abs(row) < ROWS_A_SIDE ? "" : row > 0 ? "Black" : "White";
        StringBuilder line = new StringBuilder(label(side, Math.abs(row) * discsPerRow) + style.glyph("│", "|"));
        for (PositionScore score : columns) {
            double rowsFilled = Integer.signum(row) * score.forBlack() / discsPerRow - (Math.abs(row) - 1);
            if (rowsFilled < 0.25) {
                line.append(' ');
            } else {
                String half = row > 0 ? style.glyph("▄", ".") : style.glyph("▀", "'");
                String cell = rowsFilled < 0.75 ? half : style.glyph("█", "#");
                line.append(style.paint(cell, score.exact() ? EXACT_COLOR : ESTIMATE_COLOR));
            }
        }
        return line.toString().stripTrailing();
    }

    /** The zero line, with a mark at the move that decided the game. */
    private String axis(GameReview review) {
        int deciding = review.decidingMove().map(MoveReview::number).orElse(0);
        StringBuilder line = new StringBuilder(label("", 0) + style.glyph("┼", "+"));
        for (int number = 1; number <= columns.size(); number++) {
            line.append(number == deciding ? style.bold("?") : style.glyph("─", "-"));
        }
        return line.toString();
    }

    private String moveNumbers() {
        StringBuilder line = new StringBuilder(" ".repeat(MARGIN));
        for (int number = LABEL_EVERY; number <= columns.size(); number += LABEL_EVERY) {
            line.append(String.format(Locale.ROOT, "%10d", number));
        }
        return line.toString().stripTrailing();
    }

    private static String label(String side, int discs) {
        return String.format(Locale.ROOT, "%5s %3d ", side, discs);
    }
}
