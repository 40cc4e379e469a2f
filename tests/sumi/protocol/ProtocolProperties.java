package sumi.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringWriter;
import java.time.Duration;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.Positions;
import sumi.command.Request;
import sumi.game.Game;
import sumi.game.format.GameFormat;
import sumi.protocol.server.Protocol;
import sumi.render.Faults;
import sumi.search.StopSignal;
import sumi.session.Session;

class ProtocolProperties {
    /** In these, {@code @} stands for a random word. */
    private static final List<String> TEMPLATES = List.of(
            "play b @",
            "play w @",
            "play @ @",
            "play @",
            "@",
            "@ @",
            "move @",
            "move @/@/@",
            "genmove b",
            "genmove w",
            "genmove @",
            "reg_genmove w",
            "go",
            "undo",
            "undo @",
            "redo",
            "clear_board",
            "init",
            "boardsize @",
            "komi @",
            "time_settings @ @ @",
            "time_left b @ @",
            "time_left w @ 0",
            "loadsgf @ @",
            "load @",
            "showboard",
            "board",
            "final_score",
            "gogui-rules_legal_moves",
            "setboard @",
            "set game @",
            "set depth @",
            "level @",
            "move-time @",
            "mode @",
            "hint @",
            "hint 2",
            "solve",
            "eval",
            "eval --level @",
            "perft @",
            "analyze",
            "ping @",
            "help @",
            "puyo clusters @",
            "puyo chain @",
            "just10 find @ --target @",
            "ENGINE-PROTOCOL @",
            "ENGINE-PROTOCOL midgame-search @ -1 1 @ 100",
            "ENGINE-PROTOCOL endgame-search @ @ 1 100");

    @Property(tries = 120)
    void noLineKillsTheEngineAndARefusedOneChangesNothing(
            @ForAll Protocol protocol, @ForAll("conversations") List<String> lines) {
        Session session = Sessions.atLevel(1);
        StringWriter out = new StringWriter();
        Dialect dialect = protocol.dialect(session, Sessions.writerTo(out));
        // Each search ends at once, however deep the line asks it to go.
        StopSignal stopped = new StopSignal();
        stopped.stop();
        for (String line : lines) {
            List<Object> before = state(session);
            try {
                dialect.execute(Request.of(line.strip(), stopped));
            } catch (RuntimeException fault) {
                assertThat(Faults.describe(fault)).as(line).doesNotContain("internal error", "\n");
                assertThat(state(session)).as(line).isEqualTo(before);
            }
        }
        assertThat(out.toString().chars()).allMatch(c -> c == '\n' || (c >= ' ' && c <= '~'));
    }

    @Provide
    Arbitrary<List<String>> conversations() {
        Arbitrary<Position> positions = Positions.any(0, 60);
        Arbitrary<String> words = Arbitraries.oneOf(
                Arbitraries.of("d3", "c4", "F5", "e6", "c3", "d6", "f4", "pass", "--", "b", "w", "0", "1", "2", "60"),
                Arbitraries.of("", "-1", "1e99", "NaN", "0,5", "99999999999", "--json", "-", "\"", "#", "(;", "RR/RR"),
                Arbitraries.integers().between(0, 64).map(square -> new Move(square).toString()),
                positions.map(Position::toString),
                positions.map(position -> GameFormat.GGF.write(Game.startingAt(position))),
                Arbitraries.strings().excludeChars('\n').ofMaxLength(6));
        return Combinators.combine(Arbitraries.of(TEMPLATES), words.list().ofSize(3))
                .as(ProtocolProperties::fill)
                .list()
                .ofMinSize(10)
                .ofMaxSize(60);
    }

    private static String fill(String template, List<String> words) {
        String[] parts = template.split("@", -1);
        StringBuilder line = new StringBuilder(parts[0]);
        for (int i = 1; i < parts.length; i++) {
            line.append(words.get(i - 1)).append(parts[i]);
        }
        return line.toString();
    }

    private static List<Object> state(Session session) {
        return List.of(
                session.cursor(),
                session.settings(),
                session.mode(),
                session.moveLimits(Game.NEW, Duration.ZERO),
                session.moveLimits(Game.startingAt(Position.START.withTurnPassed()), Duration.ZERO));
    }
}
