package sumi.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.codegen.docgen.manpage.ManPageGenerator;

/** Run by the build: writes the man pages' AsciiDoc into the first folder, and the completion under the second. */
final class ShellFiles {
    private ShellFiles() {}

    public static void main(String[] args) throws IOException {
        CommandLine sumi = Main.withAllCommands();
        if (ManPageGenerator.generateManPage(new File(args[0]), null, new boolean[0], true, sumi.getCommandSpec())
                != 0) {
            throw new IOException("cannot write the man pages into " + args[0]);
        }
        Path completions = Files.createDirectories(Path.of(args[1], "bash-completion", "completions"));
        Files.writeString(completions.resolve("sumi"), AutoComplete.bash("sumi", sumi));
    }
}
