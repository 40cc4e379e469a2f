package sumi.gui.player;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import sumi.analysis.GamePhase;
import sumi.analysis.GameReview;
import sumi.analysis.MoveReview;
import sumi.analysis.SavedReview;
import sumi.analysis.player.GameGroup;
import sumi.analysis.player.OwnGame;
import sumi.analysis.player.PlaySummary;
import sumi.game.GameCursor;
import sumi.game.GameTree;
import sumi.gui.parts.Ink;
import sumi.gui.parts.ScoreText;
import sumi.gui.parts.Sheet;
import sumi.gui.parts.Type;
import sumi.render.Numbers;

/** Writes where a player's discs go. A click on a game or an opening opens it. */
record OwnPlaySheet(PlaySummary summary, Consumer<GameCursor> open) {
    private static final int MOST_OPENINGS = 8;

    void write(Sheet sheet) {
        GameGroup all = summary.all();
        sheet.row(30, 0);
        sheet.word(summary.player(), Type.LARGE);
        sheet.paragraph(
                results(all) + ". " + Numbers.decimal(all.totals().lossPerMove(), 2) + " discs lost a move.",
                Ink.QUIET);
        phases(sheet, all);
        trend(sheet);
        openings(sheet);
        thrownAway(sheet);
    }

    private static void phases(Sheet sheet, GameGroup all) {
        sheet.heading("Discs lost a move");
        Bars bars = new Bars(
                sheet, Stream.of(GamePhase.values()).map(all::totals).mapToDouble(GameReview.Totals::lossPerMove));
        for (GamePhase phase : GamePhase.values()) {
            GameReview.Totals totals = all.totals(phase);
            double loss = totals.lossPerMove();
            bars.add("In the " + phase, loss, Numbers.decimal(loss, 2), Numbers.counted(totals.moves(), "move"));
        }
    }

    private void trend(Sheet sheet) {
        List<GameGroup> periods = summary.periods();
        if (periods.size() > 1) {
            sheet.heading("Discs lost a move, over time");
            Bars bars = new Bars(
                    sheet,
                    periods.stream().mapToDouble(period -> period.totals().lossPerMove()));
            for (GameGroup period : periods) {
                double loss = period.totals().lossPerMove();
                bars.add(period.name(), loss, Numbers.decimal(loss, 2), results(period));
            }
        }
    }

    private void openings(Sheet sheet) {
        List<PlaySummary.OpeningCost> costly = summary.openings().stream()
                .filter(opening -> opening.loss() > 0)
                .limit(MOST_OPENINGS)
                .toList();
        sheet.heading("The openings that cost most: discs lost in their first twenty moves");
        if (costly.isEmpty()) {
            sheet.paragraph("None lost anything beyond the search's error.", Ink.QUIET);
        }
        Bars bars = new Bars(sheet, costly.stream().mapToDouble(PlaySummary.OpeningCost::loss));
        for (PlaySummary.OpeningCost opening : costly) {
            OwnGame worst = Collections.max(
                    opening.group().games(),
                    Comparator.comparingDouble(game ->
                            game.review().totals(game.side(), GamePhase.OPENING).loss()));
            bars.add(
                            opening.group().name() + ", as " + opening.side(),
                            opening.loss(),
                            Numbers.decimal(opening.loss(), 1),
                            results(opening.group()))
                    .tip(opening.moves() + ". A click opens its costliest game.")
                    .onClick(() -> open.accept(reviewed(worst).goTo(0)));
        }
    }

    private void thrownAway(Sheet sheet) {
        sheet.heading("Won games thrown away: " + summary.thrownAway().size() + " of " + summary.winnable());
        for (OwnGame game : summary.thrownAway()) {
            MoveReview last = game.lastChanceToWin().orElseThrow();
            sheet.row();
            sheet.behind(sheet.width(), () -> {
                        sheet.cell(game.date(), Type.BODY, 90).ink(Ink.QUIET);
                        sheet.cell("as " + game.side() + " against " + game.opponent(), Type.BODY, 330);
                        sheet.cell(ScoreText.typeset(game.result()), Type.STRONG, 48)
                                .right();
                        String score = ScoreText.of(last.bestScore(), last.exact());
                        sheet.cell("  had " + score + " at move " + last.number(), Type.SMALL, sheet.room())
                                .ink(Ink.QUIET);
                    })
                    .tip(ScoreText.typeset(last.describe()))
                    .onClick(() -> open.accept(
                            reviewed(game).goTo(game.review().moves().indexOf(last))));
        }
    }

    private static GameCursor reviewed(OwnGame game) {
        return GameCursor.atEndOf(SavedReview.into(GameTree.of(game.game()), game.review()));
    }

    private static String results(GameGroup group) {
        return Numbers.counted(group.games().size(), "game") + ": " + group.wins() + " won, " + group.draws()
                + " drawn, " + group.losses() + " lost";
    }
}
