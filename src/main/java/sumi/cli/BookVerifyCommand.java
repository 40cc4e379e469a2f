package sumi.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sumi.book.BookReport;

@Command(name = "verify", description = "Check a book's checksum, moves and links, and say what it holds.")
final class BookVerifyCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", arity = "0..1", description = BookChoice.HELP)
    private @Nullable Path file;

    @Spec
    private CommandSpec command;

    @Mixin
    private OutputFlags output;

    @Override
    public Integer call() {
        BookChoice choice = BookChoice.of(command, file);
        BookReport report = choice.file().map(BookReport::of).orElseGet(() -> BookReport.of(choice.read()));
        output.print(new BookSummary(report));
        return report.isSound() ? ExitStatus.SUCCESS : ExitStatus.CHECK_FAILED;
    }
}
