package sumi.database;

import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.Optional;
import sumi.io.SealedFormat;

/** Numbered runs of bytes. Each has a checksum, since SQLite does not notice damage inside a value. */
record BlobTable(SqliteFile file, String table) {
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Blob(long checksum, byte[] bytes) {}

    /** Empty if nothing was stored under that number. */
    byte[] read(int id) {
        Optional<Blob> stored = file.first(
                "SELECT checksum, bytes FROM " + table + " WHERE id = ?",
                row -> new Blob(row.getLong(1), Objects.requireNonNullElse(row.getBytes(2), new byte[0])),
                id);
        if (stored.isPresent()
                && stored.get().checksum() != checksum(stored.get().bytes())) {
            throw file.damaged();
        }
        return stored.map(Blob::bytes).orElse(new byte[0]);
    }

    void append(int id, byte[] more) {
        byte[] old = read(id);
        write(
                id,
                ByteBuffer.allocate(old.length + more.length).put(old).put(more).array());
    }

    void write(int id, byte[] bytes) {
        file.update("REPLACE INTO " + table + " VALUES (?, ?, ?)", id, checksum(bytes), bytes);
    }

    /** Refuses the file if any checksum is wrong. */
    void verify() {
        file.query("SELECT id FROM " + table, row -> row.getInt(1)).forEach(this::read);
    }

    private static long checksum(byte[] bytes) {
        return Integer.toUnsignedLong(SealedFormat.checksum(ByteBuffer.wrap(bytes)));
    }
}
