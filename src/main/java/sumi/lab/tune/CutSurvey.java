package sumi.lab.tune;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import sumi.board.Position;
import sumi.eval.Score;
import sumi.eval.Weights;
import sumi.search.Cut;
import sumi.search.Cut.CutKind;
import sumi.search.Limits;
import sumi.search.Searcher;
import sumi.search.Selectivity;
import sumi.search.StopSignal;
import sumi.search.TranspositionTable;

/** Counts the cuts of some searches, and checks a random sample of each kind by the search that was left out. */
public final class CutSurvey implements AutoCloseable {
    private final Searcher searcher;
    private final int sampleSize;
    private final RandomGenerator random = new SplittableRandom(1);
    private final Map<CutKind, Sample> samples = new EnumMap<>(CutKind.class);

    public CutSurvey(Weights weights, int hashMegabytes, int sampleSize) {
        this.searcher = new Searcher(weights, TranspositionTable.ofMegabytes(hashMegabytes), 1);
        this.sampleSize = sampleSize;
        searcher.listenToCuts(
                cut -> samples.computeIfAbsent(cut.kind(), _ -> new Sample()).add(cut));
    }

    public void search(Position position, int level) {
        searcher.search(position, Limits.ofLevel(level), 1, new StopSignal(), _ -> {});
    }

    /** One for each kind of cut that has fired. It ends the counting. */
    public List<CutReport> check() {
        searcher.listenToCuts(_ -> {});
        List<CutReport> reports = new ArrayList<>();
        samples.forEach((kind, sample) -> reports.add(new CutReport(
                kind,
                sample.fired,
                sample.kept.size(),
                sample.kept.stream().filter(this::isWrong).count())));
        return reports;
    }

    @Override
    public void close() {
        searcher.close();
    }

    private boolean isWrong(Cut cut) {
        Position position = cut.position();
        int score = position.isOver()
                ? position.finalScore() * Score.DISC
                : searcher.judge(position, cut.depth(), Selectivity.NONE).score();
        return (score >= cut.beta()) != cut.reachesBeta();
    }

    /** Reservoir sampling: each cut so far is as likely as any other to be kept. */
    private final class Sample {
        private final List<Cut> kept = new ArrayList<>();
        private long fired;

        void add(Cut cut) {
            long place = random.nextLong(++fired);
            if (kept.size() < sampleSize) {
                kept.add(cut);
            } else if (place < sampleSize) {
                kept.set((int) place, cut);
            }
        }
    }
}
