package sumi.lab.match;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import sumi.board.Color;
import sumi.client.EngineFailure;
import sumi.io.BadInputException;

/** Two processes of one engine, which play each other under settings that change from one pair of games to the next. */
public final class Duel implements PairPlayer {
    private static final Duration TIMEOUT = Duration.ofMinutes(1);
    private static final List<String> NAMES = List.of("first", "second");

    private final List<EntrantProcess> processes;
    private final Openings openings;

    /** Its openings are generated from {@code seed}. */
    public Duel(Entrant entrant, long seed) {
        processes = Stream.generate(() -> new EntrantProcess(entrant, TIMEOUT, _ -> {}))
                .limit(NAMES.size())
                .toList();
        openings = Openings.generated(seed);
    }

    @Override
    public List<Integer> playPair(int round, List<String> settings) {
        return Stream.of(1, 2)
                .map(game -> play(Fixture.numbered(2 * round + game, processes.size()), settings))
                .toList();
    }

    @Override
    public void close() {
        processes.forEach(EntrantProcess::close);
    }

    /** A forfeit ends its process, so each game gives the settings again. */
    private int play(Fixture fixture, List<String> settings) {
        for (int side = 0; side < processes.size(); side++) {
            try {
                processes.get(side).client().tune(settings.get(side));
            } catch (EngineFailure e) {
                throw new BadInputException("the engine could not be tuned: " + e.getMessage(), e);
            }
        }
        PlayedGame game = new Referee(fixture, openings.forRound(fixture.round()), processes, NAMES, TIMEOUT).play();
        return game.margin(fixture.engine(Color.BLACK) == 0 ? Color.BLACK : Color.WHITE);
    }
}
