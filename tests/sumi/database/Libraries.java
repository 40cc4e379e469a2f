package sumi.database;

import java.nio.file.Path;
import java.util.List;
import sumi.game.Game;
import sumi.game.GameInfo;
import sumi.game.Result;
import sumi.game.format.GameReader;

/** Databases for the tests. */
public final class Libraries {
    private Libraries() {}

    public static Game game(String moves, String black, String white, String event, String date, int margin) {
        return GameReader.parse(moves)
                .withInfo(GameInfo.of(black, white, event, date).withResult(Result.counted(margin)));
    }

    /** Three games of Zoé's and one of others. The second is the first's opening turned, and the third transposes it. */
    public static List<Game> club() {
        return List.of(
                game("f5d6c3d3c4f4", "Dupré Zoé", "Bob", "Paris Open", "2020.03.01", 4),
                game("e6f4c3c4d3c2", "Dupré Zoé", "Bobby", "Paris Open", "2021", -10),
                game("f5d6c4d3c3f4", "Bob", "Dupré Zoé", "Club", "2022-11-05", 0),
                game("f5f6", "<html>Al'); DROP TABLE game;--", "100%", "Club", "", 2));
    }

    /** Adds the games in one transaction, and returns how many were new. */
    public static int add(Path path, List<Game> games) {
        try (DatabaseEditor database = DatabaseEditor.create(path)) {
            return database.add(games.stream()
                            .map(game -> PreparedGame.of(game, false))
                            .toList())
                    .games();
        }
    }
}
