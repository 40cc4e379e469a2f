package sumi.repl;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.command.reply.Diagram;
import sumi.engine.Version;
import sumi.game.Game;
import sumi.game.GameCursor;
import sumi.game.GameInfo;
import sumi.render.Numbers;
import sumi.render.Style;
import sumi.search.Line;
import sumi.session.Clocks;
import sumi.session.Mode;
import sumi.session.SearchSettings;
import sumi.session.Session;

/** The board and what is written beside it, or under it in a narrow window. */
record GameView(GameCursor cursor, Mode mode, SearchSettings settings, Map<Color, Duration> clocks) {
    private static final String GAP = "   ";
    private static final int PANEL_WIDTH = 32;
    private static final int DISC_AND_GAP = 5;
    private static final int MOST_CONTINUATIONS = 7;

    static GameView of(Session session) {
        Map<Color, Duration> clocks = new EnumMap<>(Color.class);
        for (Color side : Color.values()) {
            session.clocks().left(session.cursor(), side).ifPresent(left -> clocks.put(side, left));
        }
        return new GameView(session.cursor(), session.mode(), session.settings(), clocks);
    }

    /** A clock that has run on is no reason to draw the board again. */
    boolean showsSameGame(GameView other) {
        return cursor.equals(other.cursor) && mode == other.mode && settings.equals(other.settings);
    }

    List<String> lines(List<Line> hints, Style style) {
        Diagram diagram = Diagram.of(cursor.game()).withHints(hints);
        List<String> lines = new ArrayList<>(diagram.lines(style));
        List<String> panel = panel(diagram, style);
        if (style.width() < Diagram.WIDTH + GAP.length() + PANEL_WIDTH) {
            panel.stream().filter(line -> !line.isEmpty()).forEach(lines::add);
        } else {
            for (int i = 0; i < panel.size(); i++) {
                lines.set(i + 1, (lines.get(i + 1) + GAP + panel.get(i)).stripTrailing());
            }
        }
        cursor.comment()
                .lines()
                .flatMap(line -> Style.wrap(line, style.width()).stream())
                .forEach(lines::add);
        lines.addFirst("");
        lines.add("");
        return lines;
    }

    private List<String> panel(Diagram diagram, Style style) {
        Position position = diagram.position();
        int played = cursor.line().moveNumber(cursor.ply()) - 1;
        return List.of(
                player(Color.BLACK, style),
                player(Color.WHITE, style),
                style.faint(cut(occasion(), room(style))),
                style.bold(status(position)),
                played == 0
                        ? ""
                        : "Move " + played + " was " + diagram.last()
                                + (cursor.isInVariation() ? ", in a variation." : "."),
                continuations(),
                "",
                style.faint(describeSettings()));
    }

    private String occasion() {
        GameInfo info = cursor.line().info();
        return Stream.of(info.event(), info.date()).filter(not(String::isEmpty)).collect(joining(", "));
    }

    private String status(Position position) {
        Game game = cursor.game();
        if (game.wasLostOnTime()) {
            return (game.result().orElseThrow().margin() > 0 ? Color.WHITE : Color.BLACK) + " lost on time.";
        }
        return Diagram.status(position);
    }

    /** The main move first. */
    private String continuations() {
        List<Move> moves = cursor.continuations();
        String listed = Move.spaced(moves.stream().limit(MOST_CONTINUATIONS).toList());
        return moves.isEmpty() ? "" : "Next: " + listed + (moves.size() > MOST_CONTINUATIONS ? " ..." : "");
    }

    private String player(Color side, Style style) {
        Position position = cursor.position();
        String recorded = cursor.line().info().name(side);
        String name =
                mode.enginePlays(side) ? Version.NAME : mode == Mode.NONE || !recorded.isEmpty() ? recorded : "you";
        String count = String.format(Locale.ROOT, " %s %2d", side, position.count(side))
                + (clocks.containsKey(side) ? String.format(Locale.ROOT, " %6s", Clocks.text(clocks.get(side))) : "");
        boolean onMove = side == position.toMove() && !position.isOver();
        return Diagram.disc(side, style)
                + (onMove ? style.bold(count) : count)
                + (name.isEmpty() ? "" : "  " + cut(name, room(style) - DISC_AND_GAP - count.length()));
    }

    /** The columns that the panel has, beside the board or under it. */
    private static int room(Style style) {
        int beside = style.width() - Diagram.WIDTH - GAP.length();
        return (beside < PANEL_WIDTH ? style.width() : beside) - 1;
    }

    private static String cut(String text, int width) {
        return text.substring(0, Math.clamp(width, 0, text.length()));
    }

    private String describeSettings() {
        StringJoiner text = new StringJoiner(", ")
                .setEmptyValue(
                        cursor.line().info().blackClock() == null || clocks.isEmpty()
                                ? "about a second a move"
                                : "on the clock");
        settings.level().ifPresent(level -> text.add("level " + level));
        settings.moveTime().ifPresent(time -> text.add(seconds(time) + " a move"));
        return text.toString();
    }

    private static String seconds(Duration time) {
        return Numbers.seconds(time).replaceFirst("\\.?0*$", "") + " s";
    }
}
