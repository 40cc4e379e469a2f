package sumi.database;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import sumi.board.Position;
import sumi.game.Game;
import sumi.game.GameInfo;
import sumi.game.Result;

/** The games themselves, a row each. */
record GameTable(SqliteFile file) {
    private static final String WITH_NAMES = """
            SELECT game.*, b.name AS black_name, w.name AS white_name, e.name AS event_name
            FROM game CROSS JOIN player b ON b.id = game.black CROSS JOIN player w ON w.id = game.white
                CROSS JOIN event e ON e.id = game.event
            """;

    private static final List<String> NAME_TESTS = List.of(
            " AND black IN (SELECT id FROM player WHERE folded IN (?, ''))",
            " AND white IN (SELECT id FROM player WHERE folded IN (?, ''))",
            " AND event IN (SELECT id FROM event WHERE folded IN (?, ''))");

    /** A stored game that may be the one at hand. */
    record Match(int number, Labels labels, String time, boolean hasSameResult) {}

    int size() {
        return file.integer("SELECT count(*) FROM game");
    }

    int highestNumber() {
        return file.integer("SELECT max(id) FROM game");
    }

    boolean has(int number) {
        return file.integer("SELECT 1 FROM game WHERE id = ?", number) == 1;
    }

    /** The numbers of a player's games. */
    List<Integer> of(int player) {
        return file.query("SELECT id FROM game WHERE ? IN (black, white)", row -> row.getInt(1), player);
    }

    /** The games with these moves on this day, and with this time and these names wherever both have one. */
    List<Match> matching(PreparedGame game, Labels labels) {
        StringBuilder sql = new StringBuilder(WITH_NAMES + "WHERE fingerprint = ?");
        List<Object> values = new ArrayList<>(List.of(game.fingerprint()));
        List<String> names = labels.folded();
        for (int i = 0; i < names.size(); i++) {
            if (!names.get(i).isEmpty()) {
                sql.append(NAME_TESTS.get(i));
                values.add(names.get(i));
            }
        }
        String time = GameDates.time(game.info().date());
        return file.query(sql.toString(), row -> toMatch(row, game), values.toArray()).stream()
                .filter(match -> time.isEmpty() || match.time.isEmpty() || match.time.equals(time))
                .sorted(Comparator.comparing(match -> !match.time.equals(time)))
                .toList();
    }

    void setDate(int number, String date) {
        file.update("UPDATE game SET date = ? WHERE id = ?", date, number);
    }

    void label(int number, int black, int white, int event) {
        file.update("UPDATE game SET black = ?, white = ?, event = ? WHERE id = ?", black, white, event, number);
    }

    /** False if there was no such game. */
    boolean delete(int number) {
        return file.update("DELETE FROM game WHERE id = ?", number) > 0;
    }

    /** It must be {@linkplain #label labelled} next. */
    void insert(int number, PreparedGame game) {
        Result result = game.info().result();
        file.update(
                "INSERT INTO game VALUES (?, ?, 0, 0, 0, ?, ?, ?, ?, ?, ?)",
                number,
                game.fingerprint(),
                game.info().date(),
                result == null ? null : result.margin(),
                result == null ? null : result.ending().name(),
                game.info().imposedPlies(),
                game.start().equals(Position.START) ? null : game.start().toString(),
                game.moves());
    }

    /** The number must be that of a game. */
    Game read(int number) {
        return file.first(WITH_NAMES + "WHERE game.id = ?", this::toGame, number)
                .orElseThrow(file::damaged);
    }

    private Game toGame(ResultSet row) throws SQLException {
        try {
            String start = row.getString("start");
            return Game.ofTranscript(start == null ? Position.START : Position.parse(start), row.getString("moves"))
                    .withInfo(toInfo(row));
        } catch (RuntimeException _) {
            // Only sound games were stored.
            throw file.damaged();
        }
    }

    private static GameInfo toInfo(ResultSet row) throws SQLException {
        String ending = row.getString("ending");
        return GameInfo.of(
                        row.getString("black_name"),
                        row.getString("white_name"),
                        row.getString("event_name"),
                        row.getString("date"))
                .withResult(ending == null ? null : new Result(row.getDouble("margin"), Result.Ending.valueOf(ending)))
                .withImposedPlies(row.getObject("imposed") == null ? null : row.getInt("imposed"));
    }

    private static Match toMatch(ResultSet row, PreparedGame game) throws SQLException {
        GameInfo stored = toInfo(row);
        boolean hasSameResult = Objects.equals(stored.result(), game.info().result());
        return new Match(row.getInt("id"), Labels.of(stored), GameDates.time(stored.date()), hasSameResult);
    }
}
