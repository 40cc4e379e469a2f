package sumi.gui.practice;

import java.nio.file.Path;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import sumi.analysis.ReviewSettings;
import sumi.board.Move;
import sumi.engine.EngineLoader;
import sumi.gui.engine.EngineThread;
import sumi.practice.drill.Answer;
import sumi.practice.drill.Drill;
import sumi.practice.drill.DrillHistory;
import sumi.practice.drill.Examiner;
import sumi.practice.drill.Topic;
import sumi.search.StopSignal;

/** Takes a drill from one state to the next, and searches away from the window's thread. */
final class DrillController implements AutoCloseable {
    /** What the window shows. */
    sealed interface State {
        /** No question: before a drill, after it, or while the engine works. */
        record Notice(String text) implements State {}

        record Asking(Drill drill, Drill.Turn turn) implements State {}

        record Answered(Drill drill, Drill.Turn turn, Answer answer) implements State {}
    }

    private final EngineLoader loader;
    private final Path results;
    private final Consumer<State> view;
    private final EngineThread thread;
    private final SplittableRandom random;
    private State state = new State.Notice("");

    /** It takes over {@code loader}, which nothing else may search with. */
    DrillController(EngineLoader loader, Path results, Executor window, Consumer<State> view) {
        this.loader = loader;
        this.results = results;
        this.view = view;
        this.thread = new EngineThread(window, fault -> show(new State.Notice(fault)));
        this.random = new SplittableRandom();
    }

    void start(Function<RandomGenerator, Topic> topic) {
        show(new State.Notice("Looking for a position…"));
        thread.start((stop, window) -> {
            Examiner examiner = new Examiner(loader.awaitUnless(stop), ReviewSettings.DEFAULT);
            ask(
                    new Drill(topic.apply(random), examiner, DrillHistory.open(results), Drill.DEFAULT_LENGTH),
                    stop,
                    window);
        });
    }

    /** Gives up if there is no move. A click on a square that cannot be played does nothing. */
    void answer(Optional<Move> move) {
        if (state instanceof State.Asking(Drill drill, Drill.Turn turn)
                && move.map(turn.question().position()::isLegal).orElse(true)) {
            show(new State.Answered(drill, turn, drill.answer(turn, move)));
        }
    }

    void next() {
        if (state instanceof State.Answered answered) {
            show(new State.Notice("Looking for a position…"));
            thread.start((stop, window) -> ask(answered.drill, stop, window));
        }
    }

    @Override
    public void close() {
        // As a last job, so that the engine is not closed under a search.
        thread.start((_, window) -> {
            loader.close();
            window.execute(thread::close);
        });
    }

    private void ask(Drill drill, StopSignal stop, Executor window) {
        String end = drill.tally().asked() == 0
                ? "There is nothing to ask: no position is due, and no new one was found."
                : drill.tally().describe();
        State next = drill.next(stop)
                .<State>map(turn -> new State.Asking(drill, turn))
                .orElse(new State.Notice(end));
        window.execute(() -> show(next));
    }

    private void show(State next) {
        state = next;
        view.accept(next);
    }
}
