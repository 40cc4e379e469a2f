package sumi.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sumi.book.BookLines;
import sumi.book.BookMove;
import sumi.book.OpeningNames;
import sumi.engine.BookOptions;
import sumi.game.Game;

@Command(name = "export", description = "Print a book's lines as transcripts, the best first.")
final class BookExportCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", arity = "0..1", description = BookChoice.HELP)
    private @Nullable Path file;

    @Option(names = "--plies", paramLabel = "N", description = "Cut the lines off after N moves.")
    private int plies = Long.SIZE;

    @Option(names = "--margin", paramLabel = "DISCS", description = "Leave out moves that lose more than this.")
    private @Nullable Double margin;

    @Spec
    private CommandSpec command;

    @Mixin
    private OutputFlags output;

    @Override
    public Integer call() {
        double most = margin == null ? Double.POSITIVE_INFINITY : BookOptions.checkMargin(margin);
        BookLines.forEach(BookChoice.of(command, file).read(), BookFlags.checkPlies(plies), most, this::print);
        return ExitStatus.SUCCESS;
    }

    private void print(Game line, BookMove last) {
        if (output.json()) {
            JsonOutput.print(
                    output.streams(),
                    json -> json.put("moves", line.transcript())
                            .putScore("score", -last.discs(), last.exact())
                            .put(
                                    "opening",
                                    OpeningNames.latest(line.positions()).orElse(null)));
        } else {
            output.streams().out().println(line.transcript());
        }
    }
}
