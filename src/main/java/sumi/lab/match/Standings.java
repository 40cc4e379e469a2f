package sumi.lab.match;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import sumi.board.Color;
import sumi.game.Game;
import sumi.render.Reply;

/** The games of a match so far, and what they add up to. */
public final class Standings {
    private final MatchHeader header;
    private final SortedMap<Integer, PlayedGame> games = new TreeMap<>();
    private final List<ScoreCount> totals;
    private final Map<Pairing, ScoreCount> byPairing = new HashMap<>();

    Standings(MatchHeader header) {
        this.header = header;
        this.totals =
                Stream.generate(ScoreCount::new).limit(header.names().size()).toList();
    }

    public Reply report(Optional<Sprt> sprt) {
        return new MatchReport(this, sprt);
    }

    /** Counts a game, unless one with its number is here already. */
    void add(PlayedGame played) {
        Fixture fixture = played.fixture();
        if (games.putIfAbsent(fixture.number(), played) != null) {
            return;
        }
        for (Color side : Color.values()) {
            total(fixture.engine(side)).add(played, side);
            if (fixture.engine(side) == fixture.pairing().first()) {
                headToHead(fixture.pairing()).add(played, side);
            }
        }
    }

    MatchHeader header() {
        return header;
    }

    boolean has(Fixture fixture) {
        return games.containsKey(fixture.number());
    }

    public Stream<Game> gamesInOrder() {
        return games().stream().map(PlayedGame::game);
    }

    Collection<PlayedGame> games() {
        return games.values();
    }

    /** An engine's results against all the others. */
    ScoreCount total(int engine) {
        return totals.get(engine);
    }

    /** The results of a pairing's first engine against its second. */
    ScoreCount headToHead(Pairing pairing) {
        return byPairing.computeIfAbsent(pairing, _ -> new ScoreCount());
    }
}
