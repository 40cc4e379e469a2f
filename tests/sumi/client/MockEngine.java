package sumi.client;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import sumi.board.Move;
import sumi.game.Game;
import sumi.game.format.GameReader;

/** Commands that start {@code mock-engine.sh}, and a watch on the processes that it leaves. */
public final class MockEngine {
    /** Black wins by 64. */
    public static final Game WIPE_OUT = GameReader.parse("d3c3b3d2e1d6d7e3f4");

    /** Black must pass after the eighth move. */
    public static final Game WITH_PASS = playedOut(GameReader.parse("d3c3b3b2f5a3a1c1"));

    private static final Path SCRIPT = Path.of("tests/resources/mock-engine.sh").toAbsolutePath();

    private MockEngine() {}

    public static String command(String habit) {
        return command(habit, WIPE_OUT);
    }

    public static String command(String habit, Game game) {
        return "sh '" + SCRIPT + "' " + habit + " "
                + game.moves().stream().map(Move::toString).collect(joining(" "));
    }

    /** Whether all the processes that mocks noted in this directory come to an end. */
    public static boolean allEnd(Path directory) throws IOException, InterruptedException {
        var pids = Files.readAllLines(directory.resolve("pids"));
        // A dead orphan stays listed until it is reaped, but no longer has a command.
        return !pids.isEmpty()
                && eventually(() -> pids.stream()
                        .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)).stream())
                        .allMatch(process -> process.info().command().isEmpty()));
    }

    public static boolean eventually(BooleanSupplier condition) throws InterruptedException {
        for (int tries = 0; tries < 3000 && !condition.getAsBoolean(); tries++) {
            Thread.sleep(Duration.ofMillis(20));
        }
        return condition.getAsBoolean();
    }

    private static Game playedOut(Game opening) {
        Game game = opening;
        while (!game.position().isOver()) {
            game = game.play(game.position().legalMoves().getFirst());
        }
        return game;
    }
}
