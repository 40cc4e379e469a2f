package sumi.command.reply.review;

import java.io.PrintWriter;
import java.util.List;
import sumi.analysis.GamePhase;
import sumi.analysis.GameReview.Totals;
import sumi.analysis.MoveReview;
import sumi.analysis.player.GameGroup;
import sumi.analysis.player.OwnGame;
import sumi.analysis.player.PlaySummary;
import sumi.analysis.player.PlaySummary.OpeningCost;
import sumi.render.JsonLine;
import sumi.render.Numbers;
import sumi.render.Reply;
import sumi.render.Style;
import sumi.render.Table;

/** Where a player's discs go. */
public record SummaryReply(PlaySummary summary) implements Reply {
    private static final int OPENINGS_DRAWN = 8;
    private static final int LONGEST_BAR = 20;

    private static final Table PHASES = new Table(
            Table.left("phase", 7),
            Table.right("moves", 7),
            Table.right("discs", 8),
            Table.right("a move", 7),
            Table.right("in doubt", 9),
            Table.left("", 0));
    private static final Table TREND = new Table(
            Table.left("period", 13),
            Table.right("games", 5),
            Table.right("opening", 8),
            Table.right("midgame", 8),
            Table.right("ending", 7),
            Table.right("in all", 7),
            Table.left("", 0));
    private static final Table THROWN_AWAY = new Table(
            Table.right("game", 6),
            Table.right("#", 3),
            Table.left("move", 4),
            Table.right("score", 6),
            Table.left("best", 4),
            Table.right("score", 6),
            Table.right("result", 7),
            Table.left("against", 0));
    private static final Table OPENINGS = new Table(
            Table.left("opening", 16),
            Table.left("as", 5),
            Table.right("games", 5),
            Table.right("won", 4),
            Table.right("lost", 5),
            Table.right("discs", 7),
            Table.right("a game", 7),
            Table.left("moves", 0));

    @Override
    public void writeJson(JsonLine json) {
        writeLosses(summary.all(), json.put("player", summary.player()));
        json.putObjects(
                        "trend",
                        summary.periods(),
                        (period, item) -> writeLosses(period, item.put("period", period.name())))
                .putObjects("openings", summary.openings(), SummaryReply::writeOpening)
                .put("winnable", summary.winnable())
                .putObjects("thrownAway", summary.thrownAway(), SummaryReply::writeThrownAway);
    }

    @Override
    public void draw(PrintWriter out, Style style) {
        out.println();
        out.println(style.bold(heading()));
        out.println();
        out.println(style.bold("Discs lost in each phase"));
        drawPhases(out, style);
        out.println();
        drawThrownAway(out, style);
        out.println();
        if (summary.periods().size() > 1) {
            drawTrend(out, style);
            out.println();
        }
        drawOpenings(out, style);
    }

    String heading() {
        GameGroup all = summary.all();
        return summary.player() + ": " + Numbers.counted(all.games().size(), "game") + ", " + all.wins() + " won, "
                + all.draws() + " drawn, " + all.losses() + " lost";
    }

    private void drawPhases(PrintWriter out, Style style) {
        List<GamePhase> phases = List.of(GamePhase.values());
        GameGroup all = summary.all();
        double most = phases.stream()
                .mapToDouble(phase -> all.totals(phase).lossPerMove())
                .max()
                .orElseThrow();
        out.println(style.faint(PHASES.heading()));
        for (GamePhase phase : phases) {
            Totals totals = all.totals(phase);
            out.println(phaseRow(phase.toString(), totals, bar(totals.lossPerMove(), most, style)));
        }
        out.println(phaseRow("In all", all.totals(), ""));
        out.println(style.faint("In doubt: further discs a move that seemed lost, within the search's error."));
    }

    private void drawThrownAway(PrintWriter out, Style style) {
        List<OwnGame> games = summary.thrownAway();
        out.println(style.bold("Won games thrown away: " + games.size() + " of " + summary.winnable()));
        if (games.isEmpty()) {
            return;
        }
        out.println(style.faint("Where the win went. " + MoveReview.WHOSE_SCORES));
        out.println(style.faint(THROWN_AWAY.heading()));
        for (OwnGame game : games) {
            MoveReview move = game.lastChanceToWin().orElseThrow();
            out.println(THROWN_AWAY.row(
                    game.number(),
                    move.number(),
                    move.move(),
                    move.scoreText(),
                    move.loss() > 0 ? move.best() : "",
                    move.loss() > 0 ? move.bestScoreText() : "",
                    game.result(),
                    game.opponent()));
        }
    }

    private void drawTrend(PrintWriter out, Style style) {
        List<GameGroup> periods = summary.periods();
        double most = periods.stream()
                .mapToDouble(period -> period.totals().lossPerMove())
                .max()
                .orElseThrow();
        out.println(style.bold("Discs lost a move, over time"));
        out.println(style.faint(TREND.heading()));
        for (GameGroup period : periods) {
            out.println(TREND.row(
                    period.name(),
                    period.games().size(),
                    perMove(period.totals(GamePhase.OPENING)),
                    perMove(period.totals(GamePhase.MIDGAME)),
                    perMove(period.totals(GamePhase.ENDING)),
                    perMove(period.totals()),
                    bar(period.totals().lossPerMove(), most, style)));
        }
    }

    private void drawOpenings(PrintWriter out, Style style) {
        List<OpeningCost> costly = summary.openings().stream()
                .filter(opening -> opening.loss() > 0)
                .limit(OPENINGS_DRAWN)
                .toList();
        if (costly.isEmpty()) {
            out.println("No opening cost a disc in the first 20 moves.");
            return;
        }
        out.println(style.bold("Openings that cost most in the first 20 moves"));
        out.println(style.faint(OPENINGS.heading()));
        for (OpeningCost opening : costly) {
            GameGroup group = opening.group();
            out.println(OPENINGS.row(
                    group.name(),
                    opening.side(),
                    group.games().size(),
                    group.wins(),
                    group.losses(),
                    Numbers.decimal(opening.loss(), 1),
                    Numbers.decimal(opening.lossPerGame(), 1),
                    opening.moves()));
        }
    }

    private static String phaseRow(String name, Totals totals, String bar) {
        return PHASES.row(
                name,
                Numbers.grouped(totals.moves()),
                Numbers.decimal(totals.loss(), 1),
                perMove(totals),
                Numbers.decimal(totals.doubt() / Math.max(1, totals.moves()), 2),
                bar);
    }

    private static String perMove(Totals totals) {
        return totals.moves() == 0 ? "" : Numbers.decimal(totals.lossPerMove(), 2);
    }

    private static String bar(double value, double most, Style style) {
        return value == 0 ? "" : style.glyph("■", "#").repeat((int) Math.round(LONGEST_BAR * value / most));
    }

    private static JsonLine writeResults(GameGroup group, JsonLine json) {
        return json.put("games", group.games().size())
                .put("wins", group.wins())
                .put("draws", group.draws())
                .put("losses", group.losses());
    }

    private static void writeLosses(GameGroup group, JsonLine json) {
        ReviewJson.writeTotals(group.totals(), writeResults(group, json))
                .putObjects(
                        "phases",
                        List.of(GamePhase.values()),
                        (phase, item) ->
                                ReviewJson.writeTotals(group.totals(phase), item.put("phase", phase.toString())));
    }

    private static void writeOpening(OpeningCost opening, JsonLine json) {
        json.put("name", opening.group().name())
                .put("color", ReviewJson.key(opening.side()))
                .put("transcript", opening.moves());
        writeResults(opening.group(), json).putDecimal("loss", opening.loss(), 2);
    }

    private static void writeThrownAway(OwnGame game, JsonLine json) {
        json.put("number", game.number())
                .put("opponent", game.opponent())
                .put("date", game.date())
                .put("result", game.result())
                .putObject(
                        "move",
                        move -> ReviewJson.writeMove(game.lastChanceToWin().orElseThrow(), move));
    }
}
