package sumi.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import sumi.book.Book;

@Command(name = "merge", description = "Add other books to a book, keeping the deeper search of each position.")
final class BookMergeCommand implements Callable<Integer> {
    @Parameters(index = "0", paramLabel = "FILE", description = "The book, which is made if it is missing.")
    private Path file;

    @Parameters(index = "1..*", arity = "1..*", paramLabel = "OTHER", description = "The books to add.")
    private List<Path> others;

    @Mixin
    private BookFlags flags;

    @Mixin
    private OutputFlags output;

    @Override
    public Integer call() {
        output.print(flags.change(file, (old, workshop) -> {
            Book merged = old;
            for (Path other : others) {
                merged = merged.mergedWith(other);
            }
            return workshop.builderFor(merged).settle(merged);
        }));
        return ExitStatus.SUCCESS;
    }
}
