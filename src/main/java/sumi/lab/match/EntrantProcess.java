package sumi.lab.match;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sumi.client.EngineClient;
import sumi.client.EngineFailure;
import sumi.io.BadInputException;

/** One process of an entrant, kept from game to game and started again when it has been closed. */
final class EntrantProcess implements AutoCloseable {
    private static final int MAX_NAME_LENGTH = 80;

    private final Entrant entrant;
    private final Duration timeout;
    private final Consumer<String> log;
    private @Nullable EngineClient client;
    private boolean launchedBefore;

    EntrantProcess(Entrant entrant, Duration timeout, Consumer<String> log) {
        this.entrant = entrant;
        this.timeout = timeout;
        this.log = log;
    }

    Entrant entrant() {
        return entrant;
    }

    /** The user's name for the engine, or else its own, or else its command. It may start the process. */
    String name() {
        return entrant.name().or(this::askName).orElse(entrant.command().line());
    }

    EngineClient client() throws EngineFailure {
        return client != null ? client : start();
    }

    @Override
    public void close() {
        if (client != null) {
            client.close();
            client = null;
        }
    }

    private Optional<String> askName() {
        try {
            return client().name().filter(name -> !name.isBlank() && name.length() <= MAX_NAME_LENGTH);
        } catch (EngineFailure _) {
            // Its first game starts it again, and is lost if it fails again.
            close();
            return Optional.empty();
        }
    }

    private EngineClient start() throws EngineFailure {
        boolean first = !launchedBefore;
        launchedBefore = true;
        EngineClient started = EngineClient.launch(entrant.command(), timeout, log);
        client = started;
        try {
            started.connect();
        } catch (EngineFailure e) {
            // Most likely a mistyped command, which should not be scored as a match lost.
            if (first && e.kind() == EngineFailure.FailureKind.CRASH) {
                throw new BadInputException("cannot start '" + entrant.command().line() + "': " + e.getMessage(), e);
            }
            throw e;
        }
        if (entrant.level().isPresent()) {
            started.setLevel(entrant.level().get());
        }
        return started;
    }
}
