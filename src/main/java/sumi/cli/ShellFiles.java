package sumi.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.AutoComplete;
import picocli.CommandLine;

/** Run by the build: writes the archive's man page and shell completion under the folder that it is given. */
final class ShellFiles {
    private ShellFiles() {}

    public static void main(String[] args) throws IOException {
        CommandLine sumi = Main.withAllCommands(Streams.system());
        write(Path.of(args[0], "man", "man1", "sumi.1"), ManPage.of(sumi));
        write(Path.of(args[0], "bash-completion", "completions", "sumi"), AutoComplete.bash("sumi", sumi));
    }

    private static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }
}
