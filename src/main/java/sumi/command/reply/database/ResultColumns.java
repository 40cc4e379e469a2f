package sumi.command.reply.database;

import sumi.database.ResultCounts;
import sumi.render.JsonLine;
import sumi.render.Numbers;
import sumi.render.Table;

/** Games and their results, as the same five columns in each table and the same keys in JSON. */
final class ResultColumns {
    private static final Table TABLE = new Table(
            Table.right("games", 8),
            Table.right("won", 7),
            Table.right("drawn", 6),
            Table.right("lost", 7),
            Table.right("points", 6));

    static final Table.Column COLUMNS =
            Table.left(TABLE.heading(), TABLE.heading().length());

    private ResultColumns() {}

    static String cells(ResultCounts results) {
        return TABLE.row(
                Numbers.grouped(results.games()),
                Numbers.grouped(results.wins()),
                Numbers.grouped(results.draws()),
                Numbers.grouped(results.losses()),
                results.points());
    }

    static JsonLine put(JsonLine json, ResultCounts results) {
        return json.put("games", results.games())
                .put("wins", results.wins())
                .put("draws", results.draws())
                .put("losses", results.losses());
    }
}
