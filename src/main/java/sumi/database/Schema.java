package sumi.database;

import sumi.io.BadInputException;

/** The tables of a game database, and the marks in the file's header that tell it from others. */
final class Schema {

    private static final int VERSION = 2;

    /** "Sumi" in ASCII. */
    private static final int APPLICATION_ID = 0x53756D69;

    private static final String TABLES = """
            CREATE TABLE player (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, folded TEXT NOT NULL);
            CREATE TABLE event (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, folded TEXT NOT NULL);
            CREATE TABLE game (
                id INTEGER PRIMARY KEY,
                fingerprint INTEGER NOT NULL,
                black INTEGER NOT NULL REFERENCES player,
                white INTEGER NOT NULL REFERENCES player,
                event INTEGER NOT NULL REFERENCES event,
                date TEXT NOT NULL,
                margin REAL,
                ending TEXT,
                imposed INTEGER,
                start TEXT,
                moves TEXT NOT NULL);
            CREATE INDEX game_identity ON game (fingerprint, black, white, event);
            CREATE INDEX player_folded ON player (folded);
            CREATE INDEX event_folded ON event (folded);
            CREATE TABLE alias (folded TEXT PRIMARY KEY, name TEXT NOT NULL);
            CREATE TABLE position_bucket (id INTEGER PRIMARY KEY, checksum INTEGER NOT NULL, bytes BLOB NOT NULL);
            CREATE TABLE fact_block (id INTEGER PRIMARY KEY, checksum INTEGER NOT NULL, bytes BLOB NOT NULL);
            """;

    private Schema() {}

    /** False for a file that is still empty. Refuses another program's file, and a newer one. */
    static boolean isIn(SqliteFile file) {
        int application = file.integer("PRAGMA application_id");
        int version = file.integer("PRAGMA user_version");
        if (application == 0 && version == 0 && file.integer("SELECT count(*) FROM sqlite_schema") == 0) {
            return false;
        }
        if (application != APPLICATION_ID) {
            throw new BadInputException(file.path() + " is another program's database, not one of games");
        }
        if (version > VERSION) {
            throw new BadInputException(file.path() + " was written by a newer Sumi: its schema has version " + version
                    + ", and this one reads version " + VERSION);
        }
        if (version < 1) {
            throw file.damaged();
        }
        return true;
    }

    /** Returns {@link #isIn}. Only a change migrates an older file. */
    static boolean prepareForReading(SqliteFile file) {
        boolean hasTables = file.reading(() -> isIn(file));
        if (file.integer("PRAGMA user_version") == 1) {
            DatabaseMigration.overlayVersion1(file);
        }
        return hasTables;
    }

    /** Gives an empty file its tables, and migrates an older one. */
    static void prepareForWriting(SqliteFile file) {
        file.writing(() -> {
            if (!isIn(file)) {
                create(file);
            } else if (file.integer("PRAGMA user_version") == 1) {
                DatabaseMigration.fromVersion1(file);
            }
            return true;
        });
    }

    /** Adds the tables that are missing. */
    static void create(SqliteFile file) {
        for (String table : TABLES.split(";\n", 0)) {
            file.update(table.replace("CREATE TABLE", "CREATE TABLE IF NOT EXISTS"));
        }
        file.update("PRAGMA application_id = " + APPLICATION_ID);
        file.update("PRAGMA user_version = " + VERSION);
    }
}
