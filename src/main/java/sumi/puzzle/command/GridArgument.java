package sumi.puzzle.command;

import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sumi.command.core.CommandContext;
import sumi.io.BadInputException;
import sumi.io.Input;
import sumi.io.TextReader;
import sumi.puzzle.grid.Grid;
import sumi.puzzle.grid.GridFormat;

/** The grid that every puzzle command takes: its first argument, or a file. */
final class GridArgument {
    @Parameters(index = "0", arity = "0..1", paramLabel = "GRID", description = "Rows from the top, joined by /.")
    private @Nullable String text;

    @Option(names = "--file", paramLabel = "PATH", description = "Read the grid from a file, a row a line; - is stdin.")
    private @Nullable String file;

    Grid read(GridFormat format, CommandContext context) {
        return read(format, format::parse, context);
    }

    Grid read(GridFormat format, Function<String, Grid> parser, CommandContext context) {
        if (text != null && file != null) {
            throw new BadInputException("give a grid or --file, not both");
        }
        if (file != null) {
            return readFile(file, format, context);
        }
        if (text == null) {
            throw new BadInputException("give a grid, as rows joined by /, or --file PATH");
        }
        return parser.apply(text);
    }

    /** With a file, the first argument is not the grid. This takes it away, for a command that has more arguments. */
    Optional<String> takeSpareArgument() {
        if (file == null) {
            return Optional.empty();
        }
        Optional<String> spare = Optional.ofNullable(text);
        text = null;
        return spare;
    }

    private static Grid readFile(String name, GridFormat format, CommandContext context) {
        // The context refuses stdin while it carries a protocol, so it is asked only for "-".
        Input input = name.equals("-") ? Input.open(name, context.stdin().get()) : Input.open(name);
        try (TextReader reader = new TextReader(input)) {
            return format.read(reader);
        } catch (BadInputException e) {
            throw e.at(input.name());
        }
    }
}
