package sumi.database;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteJDBCLoader;
import sumi.io.BadInputException;
import sumi.io.FileErrors;

/** A connection to an SQLite file. Values are always bound, and every failure is bad input that names the file. */
final class SqliteFile implements AutoCloseable {
    private static final int LOCK_TIMEOUT_SECONDS = 60;

    /** Holds all that one import transaction writes, so that readers are locked out only while it commits. */
    private static final int CACHE_KIB = 64 << 10;

    /** Two processes that start together race to tidy the driver's temporary files, and it would log that. */
    private static final Logger DRIVER_LOG = Logger.getLogger("org.sqlite");

    static {
        DRIVER_LOG.setLevel(Level.OFF);
    }

    private final Path path;
    private final Connection connection;
    private final Map<String, PreparedStatement> statements = new HashMap<>();

    interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    private SqliteFile(Path path, String address) {
        this.path = path;
        loadLibrary();
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout(LOCK_TIMEOUT_SECONDS * 1000);
        config.setCacheSize(-CACHE_KIB);
        config.setGetGeneratedKeys(false);
        try {
            connection = config.createConnection("jdbc:sqlite:" + address);
        } catch (SQLException e) {
            throw explain(e);
        }
    }

    /** Creates the file if it is missing. */
    static SqliteFile open(Path path) {
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            throw new BadInputException("cannot use " + path + " as a database: it is not a plain file");
        }
        // As a URI, so that a question mark in the name starts no options.
        return new SqliteFile(path, path.toUri().toString());
    }

    /** An empty database in memory, which messages call by this path. */
    static SqliteFile inMemory(Path path) {
        return new SqliteFile(path, ":memory:");
    }

    Path path() {
        return path;
    }

    /** Whether that is this file or its journal, under whatever name. */
    boolean isAt(Path other) {
        try {
            return Files.exists(other)
                    && (Files.isSameFile(other, path) || other.endsWith(path.getFileName() + "-journal"));
        } catch (IOException e) {
            throw FileErrors.reading(other.toString(), e);
        }
    }

    /** Refuses the file if SQLite finds a fault in its pages. */
    void verify() {
        if (!query("PRAGMA quick_check(1)", row -> row.getString(1)).equals(List.of("ok"))) {
            throw damaged();
        }
    }

    <T> T closingOnFailure(Supplier<T> step) {
        try {
            return step.get();
        } catch (RuntimeException fault) {
            close();
            throw fault;
        }
    }

    <T> List<T> query(String sql, RowReader<T> reader, @Nullable Object... values) {
        try (ResultSet row = bind(sql, values).executeQuery()) {
            List<T> rows = new ArrayList<>();
            while (row.next()) {
                rows.add(reader.read(row));
            }
            return rows;
        } catch (SQLException e) {
            throw explain(e);
        }
    }

    <T> Optional<T> first(String sql, RowReader<T> reader, @Nullable Object... values) {
        return query(sql, reader, values).stream().findFirst();
    }

    /** The first column of the first row; 0 if there is none. */
    int integer(String sql, @Nullable Object... values) {
        return first(sql, row -> row.getInt(1), values).orElse(0);
    }

    /** Returns how many rows were changed. */
    int update(String sql, @Nullable Object... values) {
        try {
            return bind(sql, values).executeUpdate();
        } catch (SQLException e) {
            throw explain(e);
        }
    }

    /** The work sees one state of the file, whatever other processes write. */
    <T> T reading(Supplier<T> work) {
        return transaction("BEGIN", work);
    }

    /** The work is stored whole or not at all. After a failure, closing is all that is left to do. */
    <T> T writing(Supplier<T> work) {
        return transaction("BEGIN IMMEDIATE", work);
    }

    BadInputException damaged() {
        return new BadInputException(path + " is damaged; add the games to a new database");
    }

    /** Takes back a transaction that failed. */
    @Override
    public void close() {
        try {
            connection.close();
        } catch (SQLException e) {
            throw explain(e);
        }
    }

    /** The driver unpacks its library into the temporary folder, and would blame a failure on the database. */
    private static void loadLibrary() {
        try {
            SQLiteJDBCLoader.initialize();
        } catch (Exception e) {
            Path folder = Path.of(System.getProperty("org.sqlite.tmpdir", System.getProperty("java.io.tmpdir")));
            String reason = !Files.isDirectory(folder)
                    ? "does not exist"
                    : Files.isWritable(folder) ? "is full, or allows no programs (noexec)" : "is read-only";
            throw new BadInputException(
                    "cannot start SQLite: the temporary folder " + folder + " " + reason
                            + "; name another with SUMI_JAVA_OPTS=-Dorg.sqlite.tmpdir=FOLDER",
                    e);
        }
    }

    private <T> T transaction(String begin, Supplier<T> work) {
        update(begin);
        T result = work.get();
        update("COMMIT");
        return result;
    }

    private PreparedStatement bind(String sql, @Nullable Object... values) throws SQLException {
        PreparedStatement statement = statements.get(sql);
        if (statement == null) {
            statement = connection.prepareStatement(sql);
            statements.put(sql, statement);
        }
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, values[i]);
        }
        return statement;
    }

    private BadInputException explain(SQLException fault) {
        return switch (SQLiteErrorCode.getErrorCode(fault.getErrorCode() & 0xFF)) {
            // Our statements are right for our schema, so a plain error means that a table is not as we left it.
            case SQLITE_CORRUPT, SQLITE_ERROR -> damaged();
            case SQLITE_NOTADB -> new BadInputException(path + " is not a game database, or is damaged");
            case SQLITE_BUSY -> unusable("another program has had it locked for " + LOCK_TIMEOUT_SECONDS + " s");
            case SQLITE_READONLY -> unusable("it or its folder is read-only");
            case SQLITE_CANTOPEN -> unusable("it cannot be opened");
            case SQLITE_FULL -> unusable("the disk is full");
            default ->
                unusable(String.valueOf(
                        Objects.requireNonNullElse(fault.getCause(), fault).getMessage()));
        };
    }

    private BadInputException unusable(String reason) {
        return new BadInputException("cannot use " + path + ": " + reason);
    }
}
