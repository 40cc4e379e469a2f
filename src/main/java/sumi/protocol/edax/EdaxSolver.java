package sumi.protocol.edax;

import static sumi.protocol.edax.EdaxText.format;

import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import sumi.board.Move;
import sumi.board.Position;
import sumi.engine.Advice;
import sumi.engine.Engine;
import sumi.game.format.FileRecord;
import sumi.game.format.PositionReader;
import sumi.game.format.Problem;
import sumi.io.Input;
import sumi.protocol.LineWriter;
import sumi.search.Limits;
import sumi.search.Line;
import sumi.search.ScoreWindow;
import sumi.search.SearchResult;
import sumi.search.StopSignal;
import sumi.search.TimeControl;
import sumi.session.SearchSettings;

/** Edax's {@code solve}: searches each position of a file at the level, and compares with the file's scores. */
public final class EdaxSolver {
    /** Edax's own default. */
    private static final int DEFAULT_LEVEL = 21;

    /** The width of a position's number and its bar. */
    private static final int MARGIN = 4;

    private final Engine engine;
    private final EdaxSettings settings;
    private final LineWriter writer;
    private final ScoreWindow window;
    private int positions;
    private long nodes;
    private Duration time = Duration.ZERO;
    private int wrongMoves;
    private int wrongScores;
    private long moveError;
    private long scoreError;
    private boolean provedWrong;

    public EdaxSolver(Engine engine, EdaxSettings settings, LineWriter writer) {
        this.engine = engine;
        this.settings = settings;
        this.writer = writer;
        this.window = settings.search().window();
    }

    /** Returns false if a proved score differs from the file's. {@code complain} hears of each bad line. */
    public boolean solve(Input input, StopSignal stop, Consumer<String> complain) {
        Duration cpuBefore = cpuTime();
        try (PositionReader reader = new PositionReader(input)) {
            sendAtVerbosityOne(" # |" + EdaxText.HEADER + "\n---+" + EdaxText.RULE);
            for (FileRecord<Problem> record : reader) {
                if (stop.isStopped()) {
                    break;
                }
                if (record instanceof FileRecord.Bad<Problem> bad) {
                    complain.accept(String.valueOf(bad.fault().getMessage()));
                } else {
                    solve(record.get(), stop);
                }
            }
        }
        sendAtVerbosityOne("---+" + EdaxText.RULE);
        sendTotals(input.name(), cpuTime().minus(cpuBefore));
        return !provedWrong;
    }

    private void solve(Problem problem, StopSignal stop) {
        Position position = problem.position();
        positions++;
        SearchResult result;
        if (settings.verbosity() >= 2) {
            writer.send("\n*** problem # " + positions + " ***\n\n" + EdaxBoards.ofPosition(position) + "\n");
            SearchTable table =
                    SearchTable.openForProblem(writer, settings, position.toMove(), settings.width() - MARGIN);
            result = search(position, stop, table::showProgress);
            table.show(Advice.searched(result));
            writer.send(check(problem, result));
            table.close();
        } else {
            result = search(position, stop, _ -> {});
            String row = EdaxText.row(
                    result.lines().getFirst(), result, position.toMove(), settings.width() - MARGIN, window);
            String remark = check(problem, result);
            sendAtVerbosityOne(format("%3d|%s%s", positions, row, remark));
            if (settings.verbosity() == 0 && result.exact() && !remark.isEmpty()) {
                writer.send(row + remark);
            }
        }
        nodes += result.nodes();
        time = time.plus(result.elapsed());
    }

    /** The result always has a line: a finished game's is a pass. */
    private SearchResult search(Position position, StopSignal stop, Consumer<SearchResult> progress) {
        SearchSettings asked = settings.search();
        Limits limits = asked.limits().orElse(asked.withLevel(DEFAULT_LEVEL).offTheClock());
        SearchResult result = limits.level() == Limits.MAX_LEVEL && limits.time() instanceof TimeControl.Unlimited
                ? engine.solveWithin(position, window, stop, progress)
                : engine.search(position, limits, 1, stop, progress);
        Line best = result.best().orElse(new Line(result.score(), 0, 100, true, List.of(Move.PASS)));
        return new SearchResult(List.of(best), result.score(), result.exact(), result.nodes(), result.elapsed());
    }

    /** Counts the errors, and returns what Edax would say of them after the row. */
    private String check(Problem problem, SearchResult result) {
        if (problem.score().isEmpty()) {
            return "";
        }
        int best = bounded(problem.score().getAsInt());
        int score = bounded(Math.round(result.score()));
        int loss = best
                - problem.scoreOf(result.lines().getFirst().move())
                        .map(this::bounded)
                        .orElse(best);
        wrongMoves += loss > 0 ? 1 : 0;
        wrongScores += score != best - loss ? 1 : 0;
        moveError += loss;
        scoreError += Math.abs(best - score);
        provedWrong |= result.exact() && score != best;
        if (loss == 0) {
            return score == best ? "" : format(" Erroneous score: %+d expected", best);
        }
        StringBuilder remark = new StringBuilder(" Erroneous move: ");
        problem.moves().stream()
                .filter(scored -> bounded(scored.score()) == best)
                .forEach(scored -> remark.append(
                        EdaxText.move(scored.move(), problem.position().toMove()) + " "));
        return remark + format("expected, with score %+d, error = %+d", best, loss);
    }

    /** The search does not tell scores beyond its window apart, so neither may the check. */
    private int bounded(long score) {
        return window.equals(ScoreWindow.WHOLE) ? (int) score : Math.clamp(score, window.lower(), window.upper());
    }

    private void sendTotals(String file, Duration cpu) {
        writer.send(format(
                "%.30s: %d nodes in %s (cpu = %s) (%8d nodes/s).",
                file, nodes, EdaxText.time(time), EdaxText.time(cpu), 1000 * nodes / Math.max(1, time.toMillis())));
        if (wrongMoves + wrongScores > 0 && (settings.verbosity() > 0 || provedWrong)) {
            writer.send(format(
                    "%d positions; %d erroneous move; %d erroneous score; mean absolute score error = %.3f;"
                            + " mean absolute move error = %.3f",
                    positions,
                    wrongMoves,
                    wrongScores,
                    (double) scoreError / positions,
                    (double) moveError / positions));
        }
    }

    private void sendAtVerbosityOne(String text) {
        if (settings.verbosity() == 1) {
            writer.send(text);
        }
    }

    private static Duration cpuTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
    }
}
