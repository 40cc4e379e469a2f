package sumi.repl;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.command.reply.Diagram;
import sumi.engine.Version;
import sumi.game.GameCursor;
import sumi.render.Numbers;
import sumi.render.Style;
import sumi.search.Line;
import sumi.session.Mode;
import sumi.session.SearchSettings;
import sumi.session.Session;

/** The board and what is written beside it, or under it in a narrow window. */
record GameView(GameCursor cursor, Mode mode, SearchSettings settings) {
    private static final String GAP = "   ";
    private static final int PANEL_WIDTH = 32;
    private static final int NAME_WIDTH = 14;
    private static final int MOST_CONTINUATIONS = 7;

    static GameView of(Session session) {
        return new GameView(session.cursor(), session.mode(), session.settings());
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
                "",
                style.bold(Diagram.status(position)),
                played == 0
                        ? ""
                        : "Move " + played + " was " + diagram.last()
                                + (cursor.isInVariation() ? ", in a variation." : "."),
                continuations(),
                "",
                style.faint(describeSettings()));
    }

    /** The main move first. */
    private String continuations() {
        List<Move> moves = cursor.continuations();
        String listed = Move.spaced(moves.stream().limit(MOST_CONTINUATIONS).toList());
        return moves.isEmpty() ? "" : "Next: " + listed + (moves.size() > MOST_CONTINUATIONS ? " ..." : "");
    }

    private String player(Color side, Style style) {
        Position position = cursor.position();
        String name = mode.enginePlays(side)
                ? Version.NAME
                : mode == Mode.NONE ? cursor.line().info().name(side) : "you";
        String count = String.format(Locale.ROOT, " %s %2d", side, position.count(side));
        boolean onMove = side == position.toMove() && !position.isOver();
        return Diagram.disc(side, style)
                + (onMove ? style.bold(count) : count)
                + (name.isEmpty() ? "" : "  " + name.substring(0, Math.min(NAME_WIDTH, name.length())));
    }

    private String describeSettings() {
        StringJoiner text = new StringJoiner(", ").setEmptyValue("about a second a move");
        settings.level().ifPresent(level -> text.add("level " + level));
        settings.moveTime().ifPresent(time -> text.add(seconds(time) + " a move"));
        settings.gameTime().ifPresent(time -> text.add(seconds(time) + " a game"));
        return text.toString();
    }

    private static String seconds(Duration time) {
        return Numbers.seconds(time).replaceFirst("\\.?0*$", "") + " s";
    }
}
