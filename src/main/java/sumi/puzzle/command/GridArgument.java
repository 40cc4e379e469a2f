package sumi.puzzle.command;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import sumi.command.core.CommandContext;
import sumi.io.BadInputException;
import sumi.io.Input;
import sumi.io.TextReader;
import sumi.io.UserFolders;
import sumi.puzzle.grid.FileEntry;
import sumi.puzzle.grid.Grid;
import sumi.puzzle.grid.GridFormat;
import sumi.puzzle.grid.GridLine;
import sumi.render.Reply;

/** The grid that every puzzle command takes: its first argument, or a file. */
final class GridArgument {
    /** How a command reads one thing from its argument, and any number of them from a file. */
    record Parsers<T>(Function<String, T> argument, Function<List<GridLine>, List<FileEntry<T>>> file) {}

    /** What a command does with each thing. */
    interface Work<T> {
        /** Is told the thing's place in its file, from 1. */
        Reply on(T input, int number);
    }

    @Parameters(index = "0", arity = "0..1", paramLabel = "GRID", description = "Rows from the top, joined by /.")
    private @Nullable String text;

    @Option(names = "--file", paramLabel = "PATH", description = "Read the grid from a file, a row a line; - is stdin.")
    private @Nullable String file;

    /** Reads one grid, which may be large. */
    Grid read(GridFormat format, CommandContext context) {
        return file == null ? format.parse(argument()) : readFile(open(file, context), format::read);
    }

    /** Returns the reply for a single input. Those for a file of several are reported one by one, as are its faults. */
    <T> Reply forEach(Parsers<T> parsers, CommandContext context, Work<T> work) {
        if (file == null) {
            return work.on(parsers.argument().apply(argument()), 1);
        }
        Input input = open(file, context);
        List<FileEntry<T>> entries = readFile(input, lines -> parsers.file().apply(GridLine.readAll(lines)));
        if (entries.size() == 1) {
            return work.on(at(input.name(), entries.getFirst().parser()), 1);
        }
        for (int i = 0; i < entries.size() && !context.stopped().getAsBoolean(); i++) {
            FileEntry<T> entry = entries.get(i);
            int number = i + 1;
            try {
                T parsed = at(input.name(), entry.parser());
                Reply reply = at(input.name() + ": line " + entry.line(), () -> work.on(parsed, number));
                context.reporter().show(numbered(number, entry.line(), reply));
            } catch (BadInputException fault) {
                context.reporter().refuse(fault);
            }
        }
        return Reply.NONE;
    }

    /** With a file, the first argument is not the grid. This puts it in front of a command's other arguments. */
    List<String> withSpareArgument(List<String> others) {
        if (file == null || text == null) {
            return others;
        }
        List<String> all = Stream.concat(Stream.of(text), others.stream()).toList();
        text = null;
        return all;
    }

    /** Joins further arguments to the grid, for rows that were typed with spaces between them. */
    void append(List<String> words) {
        if (!words.isEmpty()) {
            text += " " + String.join(" ", words);
        }
    }

    boolean isReadFrom(Path path) {
        if (file == null || file.equals("-") || !Files.isRegularFile(UserFolders.typedPath(file))) {
            return false;
        }
        try (Input input = Input.open(UserFolders.typedPath(file))) {
            return input.isFile(path);
        }
    }

    private String argument() {
        if (text == null) {
            throw new BadInputException("give a grid, as rows joined by /, or --file PATH");
        }
        return text;
    }

    private Input open(String name, CommandContext context) {
        if (text != null) {
            throw new BadInputException("give a grid or --file, not both");
        }
        // The context refuses stdin while it carries a protocol, so it is asked only for "-".
        return name.equals("-") ? Input.open(name, context.stdin().get()) : Input.open(UserFolders.typedPath(name));
    }

    private static <T> T readFile(Input input, Function<TextReader, T> parser) {
        try (TextReader reader = new TextReader(input)) {
            return at(input.name(), () -> parser.apply(reader));
        }
    }

    private static <T> T at(String place, Supplier<T> step) {
        try {
            return step.get();
        } catch (BadInputException e) {
            throw e.at(place);
        }
    }

    private static Reply numbered(int number, int line, Reply reply) {
        return Reply.of(json -> reply.writeJson(json.put("line", line)), (out, style) -> {
            out.println(style.bold("No. " + number + ", line " + line));
            reply.draw(out, style);
            out.println();
        });
    }
}
