package sumi.database;

import java.util.List;
import sumi.game.Names;

/**
 * Turns version 1 of the schema into version 2, within the caller's transaction. In version 1 a fingerprint took in the
 * names and the time of day and was unique, letters such as ø were not folded, and there were no aliases.
 */
final class DatabaseMigration {
    private DatabaseMigration() {}

    /** Makes the names read as today's for this connection alone, since a query leaves the file as it is. */
    static void overlayVersion1(SqliteFile file) {
        file.update("PRAGMA temp_store = MEMORY");
        file.update("CREATE TEMP TABLE refolded (spelling TEXT PRIMARY KEY, plain TEXT NOT NULL)");
        for (String table : List.of("player", "event")) {
            String beyondAscii = "SELECT name FROM " + table + " WHERE length(folded) < octet_length(folded)";
            for (String name : file.query(beyondAscii, row -> row.getString(1))) {
                file.update("REPLACE INTO refolded VALUES (?, ?)", name, Names.fold(name));
            }
            file.update("CREATE TEMP VIEW " + table + " AS SELECT id, name,"
                    + " coalesce((SELECT plain FROM refolded WHERE spelling = name), folded) AS folded FROM main."
                    + table);
        }
    }

    static void fromVersion1(SqliteFile file) {
        GameTable games = new GameTable(file);
        file.update("ALTER TABLE game RENAME TO old_game");
        Schema.create(file);
        file.update("INSERT INTO game SELECT * FROM old_game");
        file.update("DROP TABLE old_game");
        for (int number : file.query("SELECT id FROM game", row -> row.getInt(1))) {
            file.update(
                    "UPDATE game SET fingerprint = ? WHERE id = ?",
                    PreparedGame.fingerprint(games.read(number)),
                    number);
        }
        for (String table : List.of("player", "event")) {
            for (String name : file.query("SELECT name FROM " + table, row -> row.getString(1))) {
                file.update("UPDATE " + table + " SET folded = ? WHERE name = ?", Names.fold(name), name);
            }
        }
    }
}
