package sumi.search;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sumi.board.KernelUpgrade;
import sumi.board.Kernels;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.Symmetry;
import sumi.eval.NetworkKernels;
import sumi.eval.Score;
import sumi.eval.Weights;
import sumi.search.exact.MoveRaters;

/** Iterative deepening on a team of threads. It runs one search at a time. */
public final class Searcher implements AutoCloseable {
    /** For the searches that only order moves. */
    private static final Selectivity ORDERING = Selectivity.P73;

    private static @Nullable KernelUpgrade upgrade;

    private final Weights weights;
    private final TranspositionTable table;
    private final Map<Selectivity, Margins> margins = new EnumMap<>(Selectivity.class);
    private final Team team;

    public Searcher(Weights weights, TranspositionTable table, int threads) {
        this.weights = weights;
        this.table = table;
        this.team = new Team(threads, table, weights.network(), margins(ORDERING, 0));
        upgradeKernels(weights);
    }

    /** The upgrade of all the kernels that a search uses, which the first call starts. */
    public static synchronized KernelUpgrade upgradeKernels(Weights weights) {
        if (upgrade == null) {
            upgrade = KernelUpgrade.start(
                    List.of(Kernels.trial(), NetworkKernels.trial(weights.network()), MoveRaters.trial()));
        }
        return upgrade;
    }

    /** Finds the best {@code lines} moves, and reports to {@code progress} after each iteration. */
    public SearchResult search(
            Position position, Limits limits, int lines, StopSignal stop, Consumer<SearchResult> progress) {
        return searchOthers(position, Set.of(), limits, lines, stop, progress);
    }

    /** The same without the {@code skipped} moves, which must include their mirror images and leave a move over. */
    public SearchResult searchOthers(
            Position position,
            Set<Move> skipped,
            Limits limits,
            int lines,
            StopSignal stop,
            Consumer<SearchResult> progress) {
        List<Iteration> iterations = Iteration.forLevel(limits.level(), position.empties());
        TimeBudget budget = TimeBudget.of(limits.time(), position.empties());
        return new Deepening(position, skipped, lines, limits.window(), false)
                .through(iterations, budget, stop, progress);
    }

    public SearchResult solve(Position position, SolveMode mode, StopSignal stop, Consumer<SearchResult> progress) {
        Deepening deepening = new Deepening(
                position,
                Set.of(),
                mode == SolveMode.ALL_MOVES ? Integer.MAX_VALUE : 1,
                mode == SolveMode.WIN_LOSS_DRAW ? ScoreWindow.WINNER : ScoreWindow.WHOLE,
                mode == SolveMode.WIN_LOSS_DRAW);
        return deepening.through(Iteration.forProof(position.empties()), TimeBudget.UNLIMITED, stop, progress);
    }

    /** Finds the score if it is inside the window, and else proves that it is at that end or beyond. */
    public SearchResult solveWithin(
            Position position, ScoreWindow window, StopSignal stop, Consumer<SearchResult> progress) {
        return new Deepening(position, Set.of(), 1, window, false)
                .through(Iteration.forProof(position.empties()), TimeBudget.UNLIMITED, stop, progress);
    }

    /**
     * The best move and its score from one iteration, with no line and no clock: for the trainer, which asks by the million.
     * A depth that reaches the end solves the position. The game must not be over.
     */
    public Verdict judge(Position position, int depth, Selectivity selectivity) {
        Margins wanted = margins(selectivity, position.empties());
        Margins ordering = margins(ORDERING, position.empties());
        table.age();
        team.begin(new StopSignal(), 0, Long.MAX_VALUE);
        try {
            if (depth < position.empties() && !position.mustPass()) {
                int score = team.leader().searchRoot(position.player(), position.opponent(), depth, wanted);
                return new Verdict(
                        new Move(TableEntry.move(table.probe(position.player(), position.opponent()))), score);
            }
            RootSearch root = new RootSearch(team.leader(), position, Set.of(), 1, ScoreWindow.WHOLE);
            root.scoreStatically(ordering);
            root.run(new Iteration(Math.min(depth, position.empties()), selectivity), wanted);
            RootMove best = root.best().getFirst();
            return new Verdict(best.move(), best.score());
        } finally {
            team.end();
        }
    }

    /** A best move, and its worth in {@link Score} units. */
    public record Verdict(Move move, int score) {}

    /** Tells {@code listener} of every cut from now on, on the thread that makes it. That slows the search. */
    public void listenToCuts(Consumer<Cut> listener) {
        for (int i = 0; i < team.size(); i++) {
            team.worker(i).listenToCuts(listener);
        }
    }

    /** Forgets all earlier searches, so that the next one runs as on a new searcher. */
    public void clear() {
        table.clear();
        team.clear();
    }

    @Override
    public void close() {
        team.close();
    }

    private Margins margins(Selectivity selectivity, int empties) {
        return margins.computeIfAbsent(selectivity, _ -> new Margins(weights.searchError(), selectivity))
                .readyFor(empties);
    }

    /** One call's state. */
    private final class Deepening {
        private final long start = System.nanoTime();
        private final long nodesBefore = team.nodes();
        private final Position position;
        private final int lines;
        private final ScoreWindow window;
        private final boolean signOnly;
        private final RootSearch root;

        Deepening(Position position, Set<Move> skipped, int lines, ScoreWindow window, boolean signOnly) {
            this.position = position;
            this.lines = lines;
            this.window = window;
            this.signOnly = signOnly;
            this.root = new RootSearch(team.leader(), position, skipped, lines, window);
        }

        SearchResult through(
                List<Iteration> iterations, TimeBudget budget, StopSignal stop, Consumer<SearchResult> progress) {
            if (position.isOver()) {
                int score = signOnly ? Integer.signum(position.finalScore()) : position.finalScore();
                return new SearchResult(List.of(), score, true, 0, elapsed());
            }
            table.age();
            team.begin(stop, start, budget.hard());
            try {
                root.scoreStatically(margins(ORDERING, position.empties()));
                return deepen(iterations, budget, progress);
            } finally {
                team.end();
            }
        }

        private SearchResult deepen(List<Iteration> iterations, TimeBudget budget, Consumer<SearchResult> progress) {
            SearchResult result = result(false);
            TimeBudget.Doubt doubt = TimeBudget.Doubt.AT_FIRST;
            for (Iteration iteration : iterations) {
                RootMove favourite = root.best().getFirst();
                if (!root.run(iteration, margins(iteration.selectivity(), position.empties()))) {
                    return result(false);
                }
                result = result(isProof(iteration));
                progress.accept(result);
                doubt = doubt.after(!root.best().getFirst().equals(favourite), root.rivalsShare());
                if (!budget.allowsAnotherIteration(System.nanoTime() - start, doubt)) {
                    break;
                }
            }
            return result;
        }

        /** Until a proof is complete, no line counts as exact: a move not yet searched may be better. */
        private SearchResult result(boolean proved) {
            PrincipalVariations variations =
                    new PrincipalVariations(team.leader(), table, margins(Selectivity.NONE, position.empties()));
            List<Line> found = new ArrayList<>();
            for (RootMove move : root.best()) {
                List<Move> pv = proved && window.isWhole() ? variations.proved(move) : variations.expected(move);
                double score = signOnly ? Integer.signum(move.score()) : Score.toDiscs(move.score());
                Iteration iteration = move.iteration();
                int confidence = isProof(iteration) && !proved
                        ? Selectivity.P99.confidence()
                        : iteration.selectivity().confidence();
                for (Symmetry image : move.images()) {
                    found.add(new Line(
                            score,
                            iteration.depth(),
                            confidence,
                            proved,
                            pv.stream().map(image::apply).toList()));
                }
            }
            found.sort(Comparator.comparingDouble(line -> -line.score()));
            List<Line> best = found.subList(0, Math.min(lines, found.size()));
            return new SearchResult(best, best.getFirst().score(), proved, team.nodes() - nodesBefore, elapsed());
        }

        private boolean isProof(Iteration iteration) {
            return iteration.depth() == position.empties() && iteration.selectivity() == Selectivity.NONE;
        }

        private Duration elapsed() {
            return Duration.ofNanos(System.nanoTime() - start);
        }
    }
}
