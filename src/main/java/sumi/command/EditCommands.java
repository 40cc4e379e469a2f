package sumi.command;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sumi.board.Move;
import sumi.game.GameCursor;
import sumi.game.LineEdit;
import sumi.game.format.GameField;
import sumi.io.BadInputException;
import sumi.render.PlainText;
import sumi.render.Remark;
import sumi.render.Reply;
import sumi.render.Reporter;
import sumi.render.Table;
import sumi.session.Session;

/** The commands that put a game's record right: its moves, and who played them. */
final class EditCommands {
    private EditCommands() {}

    /** Tells what waits after an edit, and what to do about it. */
    static Reply report(LineEdit edit) {
        return edit.isWhole()
                ? Reply.NONE
                : new Remark(edit.describe() + " Type the right move, 'change' an earlier one,"
                        + " or let 'repair' find what was played.");
    }

    private static Reply apply(Session session, LineEdit edit, Reporter reporter) {
        session.browse(edit.cursor());
        if (!edit.isWhole() && !reporter.isInteractive()) {
            // A script is spared remarks, and must hear of this.
            return new PlainText("waiting", edit.describe());
        }
        return report(edit);
    }

    @Command(name = "change", description = "Put another move in the place of move N, and keep those after it.")
    static final class Change implements SessionCommand {
        @Parameters(index = "0", paramLabel = "N", description = "The move's number.")
        private int number;

        @Parameters(index = "1", paramLabel = "MOVE", description = "The square that was played.")
        private String move;

        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            return apply(session, LineEdit.replace(session.cursor(), number, Move.parse(move)), reporter);
        }
    }

    @Command(name = "insert", description = "Put in a move that was left out, as move N.")
    static final class Insert implements SessionCommand {
        @Parameters(index = "0", paramLabel = "N", description = "The number that it gets.")
        private int number;

        @Parameters(index = "1", paramLabel = "MOVE", description = "The square that was played.")
        private String move;

        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            return apply(session, LineEdit.insert(session.cursor(), number, Move.parse(move)), reporter);
        }
    }

    @Command(name = "remove", description = "Take out move N, and keep those after it.")
    static final class Remove implements SessionCommand {
        @Parameters(paramLabel = "N", description = "The move's number.")
        private int number;

        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            return apply(session, LineEdit.remove(session.cursor(), number), reporter);
        }
    }

    @Command(
            name = "tag",
            aliases = "tags",
            description = "Show or set the players, the event, the date and the result.")
    static final class Tags implements SessionCommand {
        @Parameters(index = "0", arity = "0..1", paramLabel = "TAG", description = "${COMPLETION-CANDIDATES}.")
        private @Nullable GameField field;

        @Parameters(
                index = "1..*",
                paramLabel = "TEXT",
                description = "Its new value. A date is as 2024-05-06 or today, and a result as 33-31.")
        private List<String> words = List.of();

        @Option(names = "--clear", description = "Empty the tag.")
        private boolean clears;

        @Override
        public boolean takesJson() {
            return true;
        }

        @Override
        public Reply run(Session session, Request request, Reporter reporter) {
            GameCursor cursor = session.cursor();
            if (field == null) {
                if (clears) {
                    throw new BadInputException("--clear needs the tag to empty");
                }
                return listing(cursor);
            }
            if (words.isEmpty() && !clears) {
                return new PlainText(field.toString(), field.of(cursor));
            }
            session.moveTo(field.set(cursor, String.join(" ", words)));
            return Reply.NONE;
        }

        private static Reply listing(GameCursor cursor) {
            Table table = new Table(Table.left("tag", 6), Table.left("value", 0));
            List<GameField> fields = List.of(GameField.values());
            return Reply.of(
                    json -> fields.forEach(one -> json.put(one.toString(), one.of(cursor))),
                    (out, _) -> fields.forEach(one -> out.println(table.row(one, one.of(cursor)))));
        }
    }
}
