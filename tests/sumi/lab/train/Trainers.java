package sumi.lab.train;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import sumi.io.BadInputException;
import sumi.render.Reply;
import sumi.render.Reporter;

final class Trainers {
    private Trainers() {}

    /** The cheapest games, and a fit that leaves the network's size alone. */
    static RoundPlan plan(int games, long samples, int window) {
        return new RoundPlan(games, 1, 8, new FitPlan(samples, window, 1, 1, Optional.empty(), Optional.empty()));
    }

    /** A seeded trainer with random starts. */
    static Trainer reportingTo(Consumer<RoundReport> reports, Path folder, int threads) {
        return new Trainer(folder, List.of(), threads, 1, new Reporter() {
            @Override
            public void show(Reply report) {
                reports.accept((RoundReport) report);
            }

            @Override
            public void refuse(BadInputException fault) {
                throw fault;
            }

            @Override
            public void showProgress(Reply soFar) {}
        });
    }
}
