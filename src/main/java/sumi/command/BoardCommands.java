package sumi.command;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import sumi.board.Position;
import sumi.book.OpeningNames;
import sumi.command.reply.Diagram;
import sumi.command.reply.Scoresheet;
import sumi.game.Game;
import sumi.practice.OpeningSource;
import sumi.render.PlainText;
import sumi.render.Reply;
import sumi.render.Reporter;
import sumi.render.Table;
import sumi.session.Session;

/** The commands that set up a game or show it. */
final class BoardCommands {
    private BoardCommands() {}

    @Command(name = "new", aliases = "init", description = "Start a new game.")
    static final class NewGame implements GameChange {
        @Parameters(paramLabel = "OPENING", arity = "0..*", description = OpeningSource.SPELLINGS)
        private List<String> opening = List.of();

        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            if (opening.isEmpty()) {
                session.beginNext();
            } else {
                session.beginFrom(OpeningSource.parse(String.join(" ", opening))::draw);
            }
            return Reply.NONE;
        }
    }

    @Command(name = "openings", description = "List the openings that have a name.")
    static final class ListOpenings implements Query {
        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            Table table = new Table(Table.left("name", 20), Table.left("moves", 36), Table.left("Japanese", 0));
            return Reply.of(
                    json -> json.putObjects(
                            "openings",
                            OpeningNames.ALL,
                            (opening, item) -> item.put("name", opening.name())
                                    .put("japanese", opening.japanese().orElse(null))
                                    .put("transcript", opening.game().transcript())),
                    (out, _) -> OpeningNames.ALL.forEach(opening -> out.println(table.row(
                            opening.name(),
                            opening.game().transcript(),
                            opening.japanese().orElse("")))));
        }
    }

    @Command(name = "setboard", description = "Start from a position.")
    static final class SetBoard implements GameChange {
        @Parameters(
                paramLabel = "BOARD",
                arity = "1..*",
                description = "64 cells from a1 to h8 (X, O or -), then the side to move.")
        private List<String> board;

        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            session.begin(Game.startingAt(Position.parse(String.join(" ", board))));
            return Reply.NONE;
        }
    }

    @Command(name = "getboard", description = "Print the position as setboard reads it.")
    static final class GetBoard implements Query {
        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            return new PlainText("board", session.position().toString());
        }
    }

    @Command(name = "board", aliases = "show", description = "Draw the board.")
    static final class Show implements SessionCommand {
        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            return Diagram.of(session.game());
        }
    }

    @Command(name = "moves", description = "Print the moves so far.")
    static final class Moves implements Query {
        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            return new PlainText("transcript", session.game().transcript());
        }
    }

    @Command(name = "scoresheet", description = "Draw the board with the moves' numbers on the discs.")
    static final class ShowScoresheet implements SessionCommand {
        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            return new Scoresheet(session.game());
        }
    }
}
