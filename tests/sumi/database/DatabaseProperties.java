package sumi.database;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sumi.board.Color;
import sumi.board.Position;
import sumi.board.Symmetry;
import sumi.game.Game;
import sumi.game.GameInfo;
import sumi.game.Games;
import sumi.game.Result;
import sumi.game.format.GameReader;

/** Holds the database equal to its naive twin, which looks through every position of every game. */
final class DatabaseProperties {
    private static final List<String> NAMES = List.of("ann", "anna", "bob", "");

    @Property(tries = 12, shrinking = ShrinkingMode.OFF)
    void countsEqualANaiveReplay(@ForAll Random random) throws IOException {
        List<Game> games =
                IntStream.range(0, 80).mapToObj(i -> randomGame(random, i)).toList();
        Path path = Files.createTempFile("sumi", ".db");
        try {
            int first = random.nextInt(games.size());
            assertThat(Libraries.add(path, games.subList(0, first))).isEqualTo(first);
            assertThat(Libraries.add(path, games)).isEqualTo(games.size() - first);
            try (GameDatabase database = GameDatabase.open(path)) {
                for (int question = 0; question < 60; question++) {
                    List<Position> line = pick(random, games).positions();
                    int ply = random.nextInt(random.nextBoolean() ? line.size() : Math.min(4, line.size()));
                    Position position = pick(random, List.of(Symmetry.values())).apply(line.get(ply));
                    compare(database, games, position, random.nextBoolean() ? GameFilter.ALL : randomFilter(random));
                }
                for (int number = 1; number <= games.size(); number++) {
                    Game game = games.get(number - 1);
                    assertThat(database.game(number).game())
                            .isEqualTo(game.withInfo(
                                    game.info().withResult(game.result().orElse(null))));
                }
            }
        } finally {
            Files.delete(path);
        }
    }

    @Test
    void countsRunOnAcrossBlocks(@TempDir Path folder) {
        Random random = new Random(1);
        List<Game> games = IntStream.range(0, Blocks.GAMES_IN_A_BLOCK + 50)
                .mapToObj(i -> labelled(Games.playedOut(Position.START, random.nextLong(), 3), random, i))
                .toList();
        Path path = folder.resolve("db");
        Libraries.add(path, games.subList(0, 100));
        Libraries.add(path, games);
        try (GameDatabase database = GameDatabase.open(path)) {
            for (Position position : games.getLast().positions()) {
                compare(database, games, position, new GameFilter("bob", null, "", 2001, null));
            }
        }
    }

    private static void compare(GameDatabase database, List<Game> games, Position position, GameFilter filter) {
        List<Integer> reached = new ArrayList<>();
        // Moves are told apart by the images of the position after them, and count games, wins, draws and losses.
        Map<Set<Position>, List<Integer>> expected = new HashMap<>();
        Set<Position> wanted = images(position);
        for (int index = 0; index < games.size(); index++) {
            Game game = games.get(index);
            for (int ply = 0; ply < game.positions().size(); ply++) {
                if (wanted.contains(game.positions().get(ply)) && passes(game.info(), filter)) {
                    reached.add(index + 1);
                    if (ply < game.moves().size()) {
                        List<Integer> counts = expected.computeIfAbsent(
                                images(game.positions().get(ply + 1)), _ -> Arrays.asList(0, 0, 0, 0));
                        int sign = position.toMove() == Color.BLACK ? 1 : -1;
                        counts.set(0, counts.get(0) + 1);
                        game.result()
                                .map(result -> 2 - sign * (int) Math.signum(result.margin()))
                                .ifPresent(column -> counts.set(column, counts.get(column) + 1));
                    }
                }
            }
        }
        PlayedMoves played = database.moves(position, filter);
        assertThat(played.games()).isEqualTo(reached.size());
        assertThat(played.moves().stream()
                        .collect(Collectors.toMap(
                                choice -> images(position.play(choice.move())), choice -> counts(choice.results()))))
                .isEqualTo(expected);
        assertThat(played.moves().stream()
                        .map(choice -> -choice.results().games())
                        .toList())
                .isSorted();
        if (!position.equals(Position.START)) {
            assertThat(database.find(position, filter).stream().sorted().toList())
                    .isEqualTo(reached);
        }
    }

    private static List<Integer> counts(ResultCounts results) {
        return List.of(results.games(), results.wins(), results.draws(), results.losses());
    }

    private static Set<Position> images(Position position) {
        return Stream.of(Symmetry.values()).map(turn -> turn.apply(position)).collect(Collectors.toSet());
    }

    private static boolean passes(GameInfo info, GameFilter filter) {
        Stream<Color> sides = filter.color() == null ? Stream.of(Color.values()) : Stream.of(filter.color());
        boolean dated = !info.date().isEmpty();
        return sides.anyMatch(side -> info.name(side).contains(filter.player()))
                && info.event().contains(filter.event())
                && (filter.since() == null || (dated && Integer.parseInt(info.date()) >= filter.since()))
                && (filter.until() == null || (dated && Integer.parseInt(info.date()) <= filter.until()));
    }

    /** Some start elsewhere, some have passes early on, and some are unfinished. */
    private static Game randomGame(Random random, int number) {
        Game opening = GameReader.parse(pick(random, List.of("f5", "d3", "c4e3", "f5d6c3d3c4", Games.TO_A_PASS)));
        Game rest = Games.playedOut(opening.position(), random.nextLong(), random.nextInt(1, 90));
        Game whole = Game.of(
                Position.START,
                Stream.concat(opening.moves().stream(), rest.moves().stream()).toList());
        return labelled(random.nextInt(8) == 0 ? rest : whole, random, number);
    }

    private static Game labelled(Game game, Random random, int number) {
        String date = random.nextInt(5) == 0 ? "" : String.valueOf(random.nextInt(2000, 2004));
        return game.withInfo(GameInfo.of(pick(random, NAMES), pick(random, NAMES), "round " + number, date)
                .withResult(random.nextBoolean() ? null : Result.counted(random.nextInt(-1, 2))));
    }

    private static GameFilter randomFilter(Random random) {
        String player = pick(random, NAMES);
        return new GameFilter(
                player,
                player.isEmpty() || random.nextBoolean() ? null : pick(random, List.of(Color.values())),
                pick(random, List.of("", "", "1", "final")),
                random.nextBoolean() ? null : 2001,
                random.nextBoolean() ? null : 2002);
    }

    private static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
