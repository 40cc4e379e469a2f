package sumi.database;

import sumi.game.Names;

/** The spellings of players that were merged into others. Without it, adding a file again would double their games. */
record AliasTable(SqliteFile file) {
    void put(String spelling, String name) {
        file.update("DELETE FROM alias WHERE folded = ?", Names.fold(name));
        for (String earlier : file.query("SELECT DISTINCT name FROM alias", row -> row.getString(1))) {
            if (Names.fold(earlier).equals(Names.fold(spelling))) {
                file.update("UPDATE alias SET name = ? WHERE name = ?", name, earlier);
            }
        }
        file.update("REPLACE INTO alias VALUES (?, ?)", Names.fold(spelling), name);
    }

    Labels applyTo(Labels labels) {
        return new Labels(nameFor(labels.black()), nameFor(labels.white()), labels.event());
    }

    private String nameFor(String spelling) {
        return file.first("SELECT name FROM alias WHERE folded = ?", row -> row.getString(1), Names.fold(spelling))
                .orElse(spelling);
    }
}
