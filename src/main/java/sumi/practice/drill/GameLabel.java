package sumi.practice.drill;

import static java.util.stream.Collectors.joining;

import java.util.Optional;
import java.util.stream.Stream;
import sumi.game.Game;
import sumi.game.GameInfo;

/** Tells a person which game a position comes from. */
final class GameLabel {
    private GameLabel() {}

    /** {@code Ann - Bob, Paris Open, 2023}, as far as that is known. */
    static Optional<String> of(Game game) {
        GameInfo info = game.info();
        String players = known(" - ", info.black(), info.white());
        return Optional.of(known(", ", players, info.event(), info.date())).filter(label -> !label.isEmpty());
    }

    private static String known(String separator, String... parts) {
        return Stream.of(parts).filter(part -> !part.isEmpty()).collect(joining(separator));
    }
}
