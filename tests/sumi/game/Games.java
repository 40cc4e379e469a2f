package sumi.game;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.Positions;
import sumi.game.format.FileRecord;
import sumi.game.format.ParsedGameReader;
import sumi.game.format.syntax.ParsedGame;
import sumi.io.Input;

/** Games for the tests. */
public final class Games {
    /** Black must pass after these. */
    public static final String TO_A_PASS = "d3c3b3b2f5a3a1c1";
    /** Ends 13-0. */
    public static final String WIPE_OUT = "d3c3b3d2e1d6d7e3f4";

    /** Perfect play, and a draw. */
    public static final String DRAW = "f5d6c3d3c4f4f6f3e6e7d7c5b6d8c6c7d2b5a5a6a7g5e3b4c8g6g4c2e8d1"
            + "f7e2g3h4f1e1f2g1b1f8g8b3h3b2h5b7a3a4a1a2c1h2h1g2b8a8g7h8h7h6";

    private Games() {}

    /** {@link #DRAW}, with {@code text} in the place of {@code count} moves from the one with this number on. */
    public static String drawWith(int number, int count, String text) {
        return DRAW.substring(0, 2 * (number - 1)) + text + DRAW.substring(2 * (number - 1 + count));
    }

    /** Random play from the usual start or any other, finished or not. */
    public static Arbitrary<Game> any() {
        return Combinators.combine(
                        Arbitraries.oneOf(Arbitraries.just(Position.START), Positions.any(1, 59)),
                        Arbitraries.longs(),
                        Arbitraries.integers().between(0, 90))
                .as(Games::playedOut);
    }

    /** The game never stops just after a pass, which not all formats could tell. */
    public static Game playedOut(Position start, long seed, int moves) {
        SplittableRandom random = new SplittableRandom(seed);
        Game game = Game.startingAt(start);
        for (int i = 0; i < moves && !game.position().isOver(); i++) {
            Position position = game.position();
            List<Move> choice = (position.mustPass() ? position.withTurnPassed() : position).legalMoves();
            game = game.play(choice.get(random.nextInt(choice.size())));
        }
        return game;
    }

    public static List<FileRecord<Game>> readAll(Input input) {
        List<FileRecord<Game>> items = new ArrayList<>();
        try (ParsedGameReader reader = new ParsedGameReader(input)) {
            reader.forEach(item -> items.add(
                    switch (item) {
                        case FileRecord.Good<ParsedGame> good ->
                            new FileRecord.Good<>(
                                    good.number(), good.place(), good.value().mainLine());
                        case FileRecord.Bad<ParsedGame> bad -> new FileRecord.Bad<>(bad.number(), bad.fault());
                    }));
        }
        return items;
    }

    /** Each game's transcript, or its fault. */
    public static List<String> outcomes(Input input) {
        return readAll(input).stream()
                .map(item -> item instanceof FileRecord.Bad<Game> bad
                        ? String.valueOf(bad.fault().getMessage())
                        : item.get().transcript())
                .toList();
    }

    /** A game with random variations, of variations too, and with these comments here and there. */
    public static GameTree annotated(Game game, long seed, List<String> comments) {
        SplittableRandom random = new SplittableRandom(seed);
        GameCursor cursor = GameCursor.atEndOf(game);
        for (String comment : comments) {
            cursor = cursor.goTo(random.nextInt(cursor.line().moves().size() + 1))
                    .withComment(comment);
            cursor = cursor.play(playedOut(cursor.position(), random.nextLong(), random.nextInt(5))
                    .moves());
        }
        return cursor.tree();
    }
}
