package sumi.command;

import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import sumi.command.core.Words;
import sumi.lab.tune.TunedValues;
import sumi.render.Reply;
import sumi.render.Reporter;
import sumi.search.Tunable;
import sumi.session.Session;

@Command(name = "tune", description = "Show or change the search's margins and other numbers.")
final class TuneCommand implements SessionCommand {
    @Parameters(paramLabel = "NAME=VALUE", description = "A change, for as long as Sumi runs.")
    private Map<String, String> changes = Map.of();

    @Override
    public Reply run(Session session, Request request, Reporter reporter) {
        if (changes.isEmpty()) {
            return TunedValues.of(0, Tunable::value);
        }
        Map<Tunable, Double> values = new LinkedHashMap<>();
        changes.forEach((name, value) -> values.put(Tunable.named(name), Words.decimal(value)));
        Tunable.set(values);
        // What the table holds was found with other numbers.
        session.engine().clearTable();
        return Reply.NONE;
    }
}
