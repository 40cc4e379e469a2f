package sumi.command.reply;

import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import sumi.practice.drill.Answer;
import sumi.practice.drill.Attempts;
import sumi.practice.drill.Drill;
import sumi.practice.drill.DrillHistory;
import sumi.practice.drill.Exercise;
import sumi.practice.drill.Question;
import sumi.render.JsonLine;
import sumi.render.Numbers;
import sumi.render.Reply;
import sumi.render.Style;
import sumi.render.Table;
import sumi.search.Line;

/** What a drill shows. */
public final class DrillReplies {
    static final int GREEN = 71;
    static final int RED = 167;

    private DrillReplies() {}

    public record Asked(Drill.Turn turn) implements Reply {
        @Override
        public void writeJson(JsonLine json) {
            Exercise exercise = turn.question().exercise();
            json.put("question", turn.number())
                    .put("kind", exercise.kind().toString())
                    .put("reason", turn.reason().name().toLowerCase(Locale.ROOT))
                    .put("board", exercise.position().toString())
                    .put("origin", exercise.origin())
                    .put("task", turn.question().task());
        }

        @Override
        public void draw(PrintWriter out, Style style) {
            Exercise exercise = turn.question().exercise();
            out.println();
            Style.wrap(turn.title(), style.width()).forEach(line -> out.println(style.bold(line)));
            new Diagram(exercise.position(), exercise.last(), List.of())
                    .lines(style)
                    .forEach(line -> out.println(line.stripTrailing()));
            out.println(turn.question().task());
        }
    }

    public record Judged(Answer answer) implements Reply {
        @Override
        public void writeJson(JsonLine json) {
            Question question = answer.question();
            json.put("right", answer.isRight())
                    .put(
                            "move",
                            answer.played().map(Line::move).map(String::valueOf).orElse(null))
                    .putScore("loss", answer.cost(), answer.isExact())
                    .put("best", question.best().move().toString())
                    .putScore("score", question.best().score(), question.best().exact())
                    .put("exact", answer.isExact())
                    .putStrings("pv", question.best().pv())
                    .putStrings("accepted", question.rightMoves());
        }

        @Override
        public void draw(PrintWriter out, Style style) {
            out.println(style.paint(answer.verdict(), answer.isRight() ? GREEN : RED));
            answer.explanation().forEach(line -> Style.wrap(line, style.width()).forEach(out::println));
        }
    }

    public record Finished(Drill.Tally tally) implements Reply {
        @Override
        public void writeJson(JsonLine json) {
            json.put("asked", tally.asked())
                    .put("missed", tally.asked() - tally.right())
                    .putDecimal("loss", tally.discsLost(), 2);
        }

        @Override
        public void draw(PrintWriter out, Style style) {
            out.println();
            Style.wrap(tally.describe(), style.width()).forEach(out::println);
        }
    }

    /** A row of the table of all results so far. */
    public record Results(Exercise.Kind kind, int positions, int asked, int missed, double discsLost, long due)
            implements Reply {
        private static final Table TABLE = new Table(
                Table.left("kind", 10),
                Table.right("positions", 10),
                Table.right("answers", 8),
                Table.right("missed", 7),
                Table.right("discs lost", 11),
                Table.right("due", 5));

        public static Results of(Exercise.Kind kind, DrillHistory history) {
            List<Attempts> all = history.all().stream()
                    .filter(attempts -> attempts.exercise().kind() == kind)
                    .toList();
            return new Results(
                    kind,
                    all.size(),
                    all.stream().mapToInt(Attempts::asked).sum(),
                    all.stream().mapToInt(Attempts::missed).sum(),
                    all.stream().mapToDouble(Attempts::discsLost).sum(),
                    history.due().stream()
                            .filter(exercise -> exercise.kind() == kind)
                            .count());
        }

        @Override
        public void writeJson(JsonLine json) {
            json.put("kind", kind.toString())
                    .put("positions", positions)
                    .put("asked", asked)
                    .put("missed", missed)
                    .putDecimal("loss", discsLost, 2)
                    .put("due", due);
        }

        @Override
        public void drawHeading(PrintWriter out, Style style) {
            out.println(style.faint(TABLE.heading()));
        }

        @Override
        public void draw(PrintWriter out, Style style) {
            out.println(TABLE.row(kind, positions, asked, missed, Numbers.decimal(discsLost, 0), due));
        }
    }
}
