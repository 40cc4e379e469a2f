package sumi.lab.match;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import sumi.game.Game;
import sumi.io.BadInputException;
import sumi.io.LogFile;
import sumi.render.Reporter;

/** Plays what is still missing of a plan. */
public final class Match {
    private final MatchPlan plan;
    private final @Nullable ResultsFile file;
    private final GamePool pool;
    private final Reporter reporter;
    private final Openings openings;
    private final Standings standings;

    /** By round. Generated openings change with Sumi's weights, so a round that has begun keeps the one that it had. */
    private final Map<Integer, Game> begun = new HashMap<>();

    private Match(MatchPlan plan, @Nullable ResultsFile file, GamePool pool, Reporter reporter) {
        this.plan = plan;
        this.pool = pool;
        this.file = file;
        this.reporter = reporter;
        Optional<MatchHeader> saved = Optional.ofNullable(file).flatMap(ResultsFile::savedHeader);
        long seed = plan.seed().or(() -> saved.map(MatchHeader::seed)).orElseGet(() -> freshSeed(plan));
        this.openings = plan.openings()
                .map(name -> Openings.named(name, seed, reporter::warn))
                .orElseGet(() -> Openings.generated(seed));
        MatchHeader header = new MatchHeader(
                saved.map(MatchHeader::names).orElseGet(pool::names),
                plan.entrants().stream().map(Entrant::settings).toList(),
                openings.identity(),
                seed);
        this.standings = file == null ? new Standings(header) : file.resume(header);
    }

    /** Plays until the plan is done, its test is decided, or it is stopped. A game cut short does not count. */
    public static Standings play(
            MatchPlan plan, Optional<Path> results, BooleanSupplier stopped, Reporter reporter, LogFile log) {
        try (ResultsFile file = results.map(ResultsFile::open).orElse(null);
                GamePool pool = new GamePool(plan, stopped, log::writeLine)) {
            Match match = new Match(plan, file, pool, reporter);
            match.checkOpenings();
            match.playMissingGames();
            return match.standings;
        }
    }

    /** Shards must agree without talking to each other. */
    private static long freshSeed(MatchPlan plan) {
        return plan.shard().count() > 1 ? 0 : ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE);
    }

    private void checkOpenings() {
        for (PlayedGame saved : standings.games()) {
            if (plan.openings().isEmpty()) {
                begun.putIfAbsent(saved.fixture().round(), saved.game().upTo(saved.openingPlies()));
            }
            if (!saved.startsWith(opening(saved.fixture()))) {
                throw new BadInputException("cannot resume: saved game "
                        + saved.fixture().number() + " has another opening than the rest of its round");
            }
        }
        int rounds = (plan.games() + 1) / 2;
        if (rounds > openings.count()) {
            reporter.warn(plan.games() + " games need " + rounds + " openings, and there are " + openings.count()
                    + ": they will repeat, which makes the error bars too narrow");
        }
    }

    private void playMissingGames() {
        Iterator<Fixture> missing = Fixture.schedule(plan.entrants().size(), plan.games())
                .filter(fixture -> plan.shard().owns(fixture.pair()) && !standings.has(fixture))
                .iterator();
        try {
            while (!isDecided() && (missing.hasNext() || pool.anyBusy())) {
                reporter.showProgress(MatchReport.brief(standings.total(0)));
                if (missing.hasNext() && pool.anyFree()) {
                    Fixture fixture = missing.next();
                    pool.start(fixture, opening(fixture), standings.header().names());
                } else {
                    count(pool.nextFinished());
                }
            }
        } catch (CancellationException _) {
            reporter.warn("stopped early");
        }
    }

    private Game opening(Fixture fixture) {
        return Objects.requireNonNullElseGet(begun.get(fixture.round()), () -> openings.forRound(fixture.round()));
    }

    private void count(PlayedGame game) {
        if (file != null) {
            file.append(game);
        }
        standings.add(game);
        reporter.show(game);
    }

    private boolean isDecided() {
        return plan.sprt()
                .filter(test -> test.verdict(standings.total(0).pairs()) != Sprt.Decision.UNDECIDED)
                .isPresent();
    }
}
