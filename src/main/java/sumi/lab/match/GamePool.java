package sumi.lab.match;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import sumi.game.Game;
import sumi.game.GameInfo;

/** Runs games side by side. Each slot has a process for every entrant, and a thread while its game lasts. */
final class GamePool implements AutoCloseable {
    private record FinishedGame(List<EntrantProcess> slot, PlayedGame game) {}

    private static final int POLL_MILLIS = 50;

    private final MatchPlan plan;
    private final BooleanSupplier stopped;
    private final List<List<EntrantProcess>> all = new ArrayList<>();
    private final Deque<List<EntrantProcess>> free = new ArrayDeque<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final CompletionService<FinishedGame> games = new ExecutorCompletionService<>(threads);

    GamePool(MatchPlan plan, BooleanSupplier stopped, Consumer<String> log) {
        this.plan = plan;
        this.stopped = stopped;
        for (int slot = 1; slot <= plan.concurrency(); slot++) {
            List<EntrantProcess> processes = new ArrayList<>();
            for (Entrant entrant : plan.entrants()) {
                String label = slot + "." + (processes.size() + 1) + " ";
                processes.add(new EntrantProcess(entrant, plan.timeout(), line -> log.accept(label + line)));
            }
            all.add(processes);
        }
        free.addAll(all);
    }

    /** The entrants' names, made distinct. The engines that are asked are those that play the first game. */
    List<String> names() {
        List<String> names = all.getFirst().stream()
                .map(process -> GameInfo.oneLine(process.name()))
                .toList();
        return IntStream.range(0, names.size())
                .mapToObj(i ->
                        names.get(i) + (Collections.frequency(names, names.get(i)) > 1 ? " (" + (i + 1) + ")" : ""))
                .toList();
    }

    boolean anyFree() {
        return !free.isEmpty();
    }

    boolean anyBusy() {
        return free.size() < all.size();
    }

    void start(Fixture fixture, Game opening, List<String> names) {
        throwIfStopped();
        List<EntrantProcess> slot = free.pop();
        var _ = games.submit(
                () -> new FinishedGame(slot, new Referee(fixture, opening, slot, names, plan.timeout()).play()));
    }

    /** Waits for a game to end, and throws whatever else ended it or the wait. */
    PlayedGame nextFinished() {
        try {
            Future<FinishedGame> next = null;
            while (next == null) {
                next = games.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
                throwIfStopped();
            }
            FinishedGame finished = next.get();
            free.push(finished.slot());
            return finished.game();
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e.getCause());
        }
    }

    private void throwIfStopped() {
        if (stopped.getAsBoolean()) {
            throw new CancellationException();
        }
    }

    /** Abandons the games under way, and ends all the engines at once, since each may take a moment. */
    @Override
    public void close() {
        threads.shutdownNow();
        threads.close();
        try (ExecutorService closers = Executors.newCachedThreadPool()) {
            all.stream().flatMap(List::stream).forEach(process -> closers.execute(process::close));
        }
    }
}
