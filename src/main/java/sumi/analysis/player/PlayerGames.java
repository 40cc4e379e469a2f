package sumi.analysis.player;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sumi.analysis.GameReview;
import sumi.analysis.Reviewer;
import sumi.analysis.SavedReview;
import sumi.board.Color;
import sumi.game.Game;
import sumi.game.format.FileRecord;
import sumi.game.format.syntax.ParsedGame;
import sumi.io.BadInputException;
import sumi.search.StopSignal;

/** One player's games, each with its number in the files or the database. */
public record PlayerGames(PlayerName player, List<FileRecord.Good<ParsedGame>> games) {
    /** How many games to take from a database: a few minutes' work. */
    public static final int USUAL_COUNT = 100;

    private static final Comparator<FileRecord.Good<ParsedGame>> BY_DATE =
            Comparator.comparing(game -> Periods.day(game.value().mainLine()));

    public PlayerGames {
        games = List.copyOf(games);
    }

    /** Picks them out of all the records, of which only those with a fitting name are held in memory. */
    public static PlayerGames among(
            Iterator<FileRecord<ParsedGame>> records, String typed, Consumer<BadInputException> faults) {
        List<FileRecord.Good<ParsedGame>> fitting = new ArrayList<>();
        records.forEachRemaining(record -> {
            switch (record) {
                case FileRecord.Bad<ParsedGame> bad -> faults.accept(bad.fault());
                case FileRecord.Good<ParsedGame> good -> {
                    if (names(good).anyMatch(name -> PlayerName.fits(name, typed))) {
                        fitting.add(good);
                    }
                }
            }
        });
        PlayerName player =
                PlayerName.among(fitting.stream().flatMap(PlayerGames::names).toList(), typed);
        return new PlayerGames(player, fitting).where((_, _) -> true);
    }

    /** The same of games that are numbered by their place in the list. */
    public static PlayerGames among(List<Game> games, String typed) {
        Stream<FileRecord<ParsedGame>> records =
                IntStream.range(0, games.size()).mapToObj(index -> numbered(index + 1, games.get(index)));
        return among(records.iterator(), typed, _ -> {});
    }

    public static FileRecord.Good<ParsedGame> numbered(long number, Game game) {
        return new FileRecord.Good<>(number, "game " + number, ParsedGame.of(game));
    }

    /** Those that pass a test of the game and the player's side in it. */
    public PlayerGames where(BiPredicate<Game, Color> test) {
        return new PlayerGames(
                player,
                games.stream()
                        .filter(record -> player.sideIn(record.value().mainLine())
                                .filter(side -> test.test(record.value().mainLine(), side))
                                .isPresent())
                        .toList());
    }

    /** No more than {@code count}, in the same order. Of one date, the later in the list is the later game. */
    public PlayerGames latest(int count) {
        Set<Long> kept = games.stream()
                .sorted(BY_DATE)
                .skip(Math.max(0, games.size() - count))
                .map(FileRecord::number)
                .collect(Collectors.toSet());
        return new PlayerGames(
                player,
                games.stream().filter(game -> kept.contains(game.number())).toList());
    }

    /**
     * Reviews, one after the other, the games that have no saved review.
     *
     * @param progress is told how many games are done
     * @throws CancellationException when stopped
     */
    public PlaySummary summarize(Reviewer reviewer, StopSignal stop, IntConsumer progress) {
        List<OwnGame> reviewed = new ArrayList<>();
        for (FileRecord.Good<ParsedGame> game : games) {
            GameReview review = SavedReview.of(game.value())
                    .orElseGet(() -> reviewer.reviewAfresh(game.value().mainLine(), stop, _ -> {}));
            reviewed.add(OwnGame.of(game.number(), player, review));
            progress.accept(reviewed.size());
        }
        return new PlaySummary(player.text(), reviewed);
    }

    private static Stream<String> names(FileRecord.Good<ParsedGame> game) {
        return Stream.of(Color.values()).map(game.value().mainLine().info()::name);
    }
}
