package sumi.lab.tune;

import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import sumi.render.JsonLine;
import sumi.render.Numbers;
import sumi.render.Reply;
import sumi.render.Style;
import sumi.render.Table;
import sumi.search.Tunable;

/** The search's numbers after some games of tuning. */
public record TunedValues(int games, Map<Tunable, Double> values) implements Reply {
    private static final int PLACES = 4;
    private static final Table TABLE = new Table(
            Table.left("number", 22), Table.right("built in", 9), Table.right("tuned", 9), Table.right("steps", 6));

    public static TunedValues of(int games, ToDoubleFunction<Tunable> valueOf) {
        Map<Tunable, Double> values = new LinkedHashMap<>();
        Tunable.all().forEach(tunable -> values.put(tunable, valueOf.applyAsDouble(tunable)));
        return new TunedValues(games, values);
    }

    @Override
    public void writeJson(JsonLine json) {
        json.put("games", games)
                .putObject(
                        "values",
                        members ->
                                values.forEach((tunable, value) -> members.putDecimal(tunable.name(), value, PLACES)));
    }

    @Override
    public void draw(PrintWriter out, Style style) {
        if (games > 0) {
            out.println("After " + Numbers.counted(games, "game") + ":");
        }
        out.println(TABLE.heading());
        values.forEach((tunable, value) -> out.println(TABLE.row(
                tunable.name(),
                Numbers.decimal(tunable.initial(), PLACES),
                Numbers.decimal(value, PLACES),
                Numbers.signed((value - tunable.initial()) / tunable.step(), 1))));
    }
}
