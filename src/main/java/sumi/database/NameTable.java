package sumi.database;

import java.util.List;
import sumi.game.Names;

/** The players or the events, each under a number. They are searched without regard to case or accents. */
record NameTable(SqliteFile file, String table) {
    record Name(int id, String text, String folded) {}

    /** Adds the name if it is new. */
    int idOf(String name) {
        return file.first("SELECT id FROM " + table + " WHERE name = ?", row -> row.getInt(1), name)
                .orElseGet(() -> file.integer(
                        "INSERT INTO " + table + " (name, folded) VALUES (?, ?) RETURNING id", name, Names.fold(name)));
    }

    /** The names that hold the text or, if none does, all of its words: files differ on which name comes first. */
    List<Name> matching(String text) {
        List<Name> whole = containing(Names.fold(text));
        return whole.isEmpty() ? withAllWords(text) : whole;
    }

    List<Name> withAllWords(String text) {
        List<String> words = List.of(Names.fold(text).split(" ", 0));
        return containing(words.getFirst()).stream()
                .filter(name -> words.stream().allMatch(name.folded()::contains))
                .toList();
    }

    private List<Name> containing(String folded) {
        return file.query(
                "SELECT id, name, folded FROM " + table + " WHERE instr(folded, ?) > 0",
                row -> new Name(row.getInt(1), row.getString(2), row.getString(3)),
                folded);
    }
}
