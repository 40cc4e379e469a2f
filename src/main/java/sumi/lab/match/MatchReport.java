package sumi.lab.match;

import static java.util.stream.Collectors.joining;

import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import sumi.render.JsonLine;
import sumi.render.Numbers;
import sumi.render.Reply;
import sumi.render.Style;

/** The figures of a match. At the top level of the JSON they are the first engine's, against all the others. */
record MatchReport(Standings standings, Optional<Sprt> sprt) implements Reply {
    @Override
    public void writeJson(JsonLine json) {
        ScoreCount first = standings.total(0);
        writeCount(first, json);
        json.put("seed", standings.header().seed());
        json.putObjects("engines", IntStream.range(0, names().size()).boxed().toList(), this::writeEngine);
        json.putObjects("pairings", Pairing.roundRobin(names().size()), (pairing, entry) -> {
            entry.put("first", names().get(pairing.first())).put("second", names().get(pairing.second()));
            writeCount(standings.headToHead(pairing), entry);
        });
        sprt.ifPresent(test -> json.putObject(
                "sprt",
                entry -> entry.putDecimal("llr", test.logLikelihoodRatio(first.pairs()), 3)
                        .putDecimal("lower", test.lowerBound(), 3)
                        .putDecimal("upper", test.upperBound(), 3)
                        .put("accepted", accepted(test).orElse(null))));
    }

    @Override
    public void draw(PrintWriter out, Style style) {
        for (Pairing pairing : Pairing.roundRobin(names().size())) {
            ScoreCount headToHead = standings.headToHead(pairing);
            out.println(style.bold(names().get(pairing.first()) + " against " + names().get(pairing.second())));
            out.println("  " + brief(headToHead));
            out.println("  mean margin " + Numbers.score(headToHead.meanMargin(), false)
                    + " discs; pairs by points, 0 to 2: "
                    + outcomes()
                            .mapToObj(outcome -> "" + headToHead.pairs().count(outcome))
                            .collect(joining(" ")));
        }
        for (int engine = 0; engine < names().size(); engine++) {
            ScoreCount total = standings.total(engine);
            out.println(style.bold(names().get(engine)));
            if (names().size() > 2) {
                out.println("  " + brief(total));
            }
            out.println("  " + Numbers.seconds(total.meanMoveTime()) + " s a move, " + total.lossesOnTime()
                    + " lost on time, " + forfeits(total));
        }
        sprt.ifPresent(test -> out.println("SPRT in logistic Elo: log-likelihood ratio "
                + Numbers.decimal(test.logLikelihoodRatio(standings.total(0).pairs()), 2)
                + " (" + Numbers.decimal(test.lowerBound(), 2) + ", " + Numbers.decimal(test.upperBound(), 2) + "), "
                + accepted(test).map(hypothesis -> hypothesis + " accepted").orElse("undecided")));
        out.println("Seed " + standings.header().seed());
    }

    /** {@code 10 games: +6 =1 -3, 65.0 %, Elo +108 +/- 190}. */
    static String brief(ScoreCount count) {
        String error = count.pairs().eloError().stream()
                .mapToObj(elo -> " +/- " + Numbers.decimal(elo, 0))
                .collect(joining());
        return count.games() + (count.games() == 1 ? " game: +" : " games: +") + count.wins() + " =" + count.draws()
                + " -" + count.losses() + ", " + Numbers.decimal(100 * count.score(), 1) + " %, Elo "
                + Numbers.score(count.elo(), true) + error;
    }

    private void writeEngine(int engine, JsonLine json) {
        ScoreCount total = standings.total(engine);
        json.put("name", names().get(engine));
        writeCount(total, json);
        json.putSeconds("secondsPerMove", total.meanMoveTime())
                .put("timeLosses", total.lossesOnTime())
                .putObject(
                        "forfeits",
                        counts -> total.forfeits().forEach((reason, games) -> counts.put(reason.toString(), games)));
    }

    private static void writeCount(ScoreCount count, JsonLine json) {
        json.put("games", count.games())
                .put("wins", count.wins())
                .put("draws", count.draws())
                .put("losses", count.losses())
                .putDecimal("score", count.score(), 4)
                .putDecimal("elo", count.elo(), 1);
        count.pairs()
                .eloError()
                .ifPresentOrElse(error -> json.putDecimal("eloError", error, 1), () -> json.put("eloError", null));
        json.putDecimal("margin", count.meanMargin(), 2)
                .putObject(
                        "pairs",
                        counts -> outcomes()
                                .forEach(outcome -> counts.put(
                                        Numbers.decimal(outcome / 2.0, outcome % 2),
                                        count.pairs().count(outcome))));
    }

    private static String forfeits(ScoreCount count) {
        return count.forfeits().isEmpty()
                ? "no forfeits"
                : count.forfeits().entrySet().stream()
                        .map(entry -> entry.getKey() + " " + entry.getValue())
                        .collect(joining(", ", "forfeits: ", ""));
    }

    private Optional<String> accepted(Sprt test) {
        Sprt.Decision verdict = test.verdict(standings.total(0).pairs());
        return verdict == Sprt.Decision.UNDECIDED ? Optional.empty() : Optional.of(verdict.name());
    }

    private static IntStream outcomes() {
        return IntStream.range(0, Pentanomial.OUTCOMES);
    }

    private List<String> names() {
        return standings.header().names();
    }
}
