package sumi.protocol.cassio;

import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import sumi.command.Request;
import sumi.command.core.Words;
import sumi.engine.Version;
import sumi.io.BadInputException;
import sumi.protocol.Dialect;
import sumi.protocol.LineWriter;
import sumi.search.SearchResult;
import sumi.session.Session;

/** Cassio's engine protocol. It keeps no game: each search brings its position. */
public final class Cassio implements Dialect {
    public static final String PREFIX = "engine-protocol";
    private static final String READY = "ready.";

    private final Session session;
    private final LineWriter writer;

    /** The searches that have arrived and not yet answered {@code ready.} */
    private int searches;

    private long nodes;
    private long searchingSince;

    public Cassio(Session session, LineWriter writer) {
        this.session = session;
        this.writer = writer;
    }

    /** During a search, three commands are answered out of turn, and the search's own {@code ready.} ends them. */
    @Override
    public synchronized boolean admit(Request request, Collection<Request> unfinished) {
        if (isSearch(request) && searches++ == 0) {
            startCounting();
        }
        if (searches == 0) {
            return true;
        }
        switch (command(request)) {
            case "" -> writer.send("ok.");
            case "stop" -> unfinished.forEach(Request::cancel);
            case "get-search-infos" ->
                writer.send(CassioSearch.effort(nodes, Duration.ofNanos(System.nanoTime() - searchingSince)));
            default -> {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean execute(Request request) {
        String command = command(request);
        switch (command) {
            case "", "init", "new-position", "stop", "get-search-infos" -> writer.send(READY);
            case "get-version" -> writer.send("version: " + Version.NAME + " " + Version.NUMBER + "\n" + READY);
            case "empty-hash" -> session.engine().clearTable();
            // An exact score must be our own proof, so another engine's bounds are not taken in.
            case "feed-hash", "quit" -> {}
            case "midgame-search" -> search(CassioSearch.midgame(arguments(request)), request);
            case "endgame-search" -> search(CassioSearch.endgame(arguments(request)), request);
            default ->
                throw new BadInputException(
                        request.verb().equals(PREFIX)
                                ? "unknown command " + command
                                : "a line must start with " + PREFIX.toUpperCase(Locale.ROOT));
        }
        return !command.equals("quit");
    }

    @Override
    public void refuse(Request request, String reason) {
        finish(request, "ERROR: " + reason);
    }

    private void search(CassioSearch search, Request request) {
        startCounting();
        finish(request, search.run(session.engine(), request.stop(), this::count));
    }

    private synchronized void startCounting() {
        nodes = 0;
        searchingSince = System.nanoTime();
    }

    private synchronized void count(SearchResult progress) {
        nodes = progress.nodes();
    }

    private synchronized void finish(Request request, String answer) {
        if (isSearch(request)) {
            searches--;
        }
        writer.send(answer + "\n" + READY);
    }

    private static boolean isSearch(Request request) {
        return List.of("midgame-search", "endgame-search").contains(command(request));
    }

    /** The word after the prefix; a line that lacks the prefix has no command of ours. */
    private static String command(Request request) {
        if (request.line().isEmpty() || request.verb().equals(PREFIX)) {
            return Words.verb(Words.rest(request.line()));
        }
        return "?";
    }

    private static List<String> arguments(Request request) {
        return Words.split(Words.rest(Words.rest(request.line())));
    }
}
