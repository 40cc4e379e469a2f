package sumi.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sumi.book.Negamax;
import sumi.game.Game;
import sumi.game.format.GameReader;

@Command(name = "show", description = "Show a position's moves in a book.")
final class BookShowCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "MOVES",
            arity = "0..*",
            description = "A game such as f5d6c3, or a board (default: the start).")
    private List<String> moves = List.of();

    @Option(names = "--book", paramLabel = "FILE", description = BookChoice.HELP)
    private @Nullable Path file;

    @Spec
    private CommandSpec command;

    @Mixin
    private OutputFlags output;

    @Override
    public Integer call() {
        String text = String.join(" ", moves);
        Game game = text.isBlank() ? Game.NEW : GameReader.parse(text);
        output.print(new BookPage(game, new Negamax(BookChoice.of(command, file).read())));
        return ExitStatus.SUCCESS;
    }
}
