package sumi.command.reply;

import java.io.PrintWriter;
import sumi.practice.drill.PlayOut;
import sumi.render.JsonLine;
import sumi.render.Numbers;
import sumi.render.Reply;
import sumi.render.Style;
import sumi.search.Line;

/** What is shown while an ending is played out. */
public final class PlayOutReplies {
    private PlayOutReplies() {}

    /** The first comes with the task. */
    public record Board(PlayOut ending, boolean isFirst) implements Reply {
        @Override
        public void writeJson(JsonLine json) {
            json.put("board", ending.game().position().toString());
            if (isFirst) {
                json.put("task", ending.task()).put("score", ending.target());
            }
        }

        @Override
        public void draw(PrintWriter out, Style style) {
            out.println();
            if (isFirst) {
                Style.wrap(ending.title(), style.width()).forEach(line -> out.println(style.bold(line)));
            }
            Diagram.of(ending.game()).draw(out, style);
            if (isFirst) {
                out.println(ending.task());
            }
        }
    }

    public record Moved(PlayOut.Step step) implements Reply {
        @Override
        public void writeJson(JsonLine json) {
            new DrillReplies.Judged(step.answer()).writeJson(json);
            json.putStrings("replies", step.replies());
        }

        @Override
        public void draw(PrintWriter out, Style style) {
            int color = step.isRight() ? DrillReplies.GREEN : DrillReplies.RED;
            boolean isNeutral = step.isRight() && step.answer().cost() > 0;
            Style.wrap(step.verdict(), style.width())
                    .forEach(line -> out.println(isNeutral ? line : style.paint(line, color)));
            if (!step.replies().isEmpty()) {
                Style.wrap(step.reply(), style.width()).forEach(out::println);
            }
        }
    }

    public record Best(Line line) implements Reply {
        @Override
        public void writeJson(JsonLine json) {
            json.put("best", line.move().toString()).putScore("score", line.score(), true);
        }

        @Override
        public void draw(PrintWriter out, Style style) {
            out.println("Best is " + line.move() + " (" + Numbers.score(line.score(), true) + ").");
        }
    }

    public record Ended(PlayOut ending) implements Reply {
        @Override
        public void writeJson(JsonLine json) {
            json.put("finished", ending.isOver())
                    .put("score", ending.score())
                    .put("loss", ending.target() - ending.score());
        }

        @Override
        public void draw(PrintWriter out, Style style) {
            Style.wrap(ending.summary(), style.width()).forEach(line -> out.println(style.bold(line)));
        }
    }
}
