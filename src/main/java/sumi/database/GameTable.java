package sumi.database;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import sumi.board.Move;
import sumi.board.Position;
import sumi.game.Game;
import sumi.game.GameInfo;
import sumi.game.Result;

/** The games themselves, a row each. */
record GameTable(SqliteFile file) {
    private static final String SELECT = """
            SELECT b.name AS black, w.name AS white, e.name AS event, date, margin, ending, imposed, start, moves
            FROM game JOIN player b ON b.id = game.black JOIN player w ON w.id = game.white
                JOIN event e ON e.id = game.event
            WHERE game.id = ?""";

    int size() {
        return file.integer("SELECT max(id) FROM game");
    }

    boolean has(PreparedGame game) {
        return file.integer("SELECT 1 FROM game WHERE fingerprint = ?", game.fingerprint()) == 1;
    }

    void insert(int number, PreparedGame game, int black, int white, int event) {
        Result result = game.info().result();
        file.update(
                "INSERT INTO game VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                number,
                game.fingerprint(),
                black,
                white,
                event,
                game.info().date(),
                result == null ? null : result.margin(),
                result == null ? null : result.ending().name(),
                game.info().imposedPlies(),
                game.start().equals(Position.START) ? null : game.start().toString(),
                game.moves());
    }

    /** The number must be that of a game. */
    Game read(int number) {
        return file.first(SELECT, this::toGame, number).orElseThrow(file::damaged);
    }

    private Game toGame(ResultSet row) throws SQLException {
        try {
            String start = row.getString("start");
            String ending = row.getString("ending");
            GameInfo info = GameInfo.of(
                            row.getString("black"),
                            row.getString("white"),
                            row.getString("event"),
                            row.getString("date"))
                    .withResult(
                            ending == null ? null : new Result(row.getDouble("margin"), Result.Ending.valueOf(ending)))
                    .withImposedPlies(row.getObject("imposed") == null ? null : row.getInt("imposed"));
            return replay(start == null ? Position.START : Position.parse(start), row.getString("moves"))
                    .withInfo(info);
        } catch (RuntimeException _) {
            // Only sound games were stored.
            throw file.damaged();
        }
    }

    private static Game replay(Position start, String transcript) {
        List<Move> moves = new ArrayList<>();
        Position position = start;
        for (int at = 0; at < transcript.length(); at += 2) {
            if (position.mustPass()) {
                moves.add(Move.PASS);
                position = position.play(Move.PASS);
            }
            moves.add(Move.parse(transcript.substring(at, at + 2)));
            position = position.play(moves.getLast());
        }
        return Game.of(start, moves);
    }
}
