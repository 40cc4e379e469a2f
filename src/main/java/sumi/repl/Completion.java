package sumi.repl;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import sumi.board.Move;
import sumi.board.Position;
import sumi.command.CommandTable;
import sumi.io.BadInputException;
import sumi.io.UserFolders;
import sumi.session.Session;

/** Tab completion, from the command table. An argument's label says what it takes. */
final class Completion implements Completer {
    private final Session session;

    Completion(Session session) {
        this.session = session;
    }

    @Override
    public void complete(LineReader reader, ParsedLine line, List<Candidate> candidates) {
        List<String> before = line.words().subList(0, line.wordIndex());
        String word = line.word().substring(0, line.wordCursor());
        candidates.addAll(candidates(before, word).toList());
    }

    private Stream<Candidate> candidates(List<String> before, String word) {
        if (before.isEmpty()) {
            return Stream.concat(legalMoves(List.of()), commands());
        }
        String name = before.getFirst().toLowerCase(Locale.ROOT);
        if (!CommandTable.ALL.has(name)) {
            return legalMoves(before);
        }
        return within(CommandTable.ALL.describe(name), before.subList(1, before.size()), word);
    }

    private Stream<Candidate> within(CommandSpec command, List<String> before, String word) {
        CommandLine sub = before.isEmpty() ? null : command.subcommands().get(before.getFirst());
        if (sub != null) {
            return within(sub.getCommandSpec(), before.subList(1, before.size()), word);
        }
        OptionSpec option = before.isEmpty() ? null : command.optionsMap().get(before.getLast());
        if (option != null && option.arity().min() > 0) {
            return values(option, before, word);
        }
        if (word.startsWith("-")) {
            return command.options().stream().map(OptionSpec::longestName).map(Candidate::new);
        }
        if (before.isEmpty() && !command.subcommands().isEmpty()) {
            return command.subcommands().keySet().stream().map(Candidate::new);
        }
        return command.positionalParameters().stream().limit(1).flatMap(first -> values(first, before, word));
    }

    private Stream<Candidate> values(ArgSpec argument, List<String> before, String word) {
        Iterable<String> listed = argument.completionCandidates();
        if (listed != null) {
            return StreamSupport.stream(listed.spliterator(), false)
                    .map(value -> new Candidate(value.toLowerCase(Locale.ROOT)));
        }
        return switch (argument.paramLabel()) {
            case "FILE", "PATH", "FOLDER" -> files(word);
            case "MOVES" -> legalMoves(before);
            case "COMMAND" -> commands();
            default -> Stream.empty();
        };
    }

    private static Stream<Candidate> commands() {
        return CommandTable.ALL.names().stream().map(Candidate::new);
    }

    /** The moves that are legal after those already on the line. */
    private Stream<Candidate> legalMoves(List<String> typed) {
        Position position = session.position();
        for (String word : typed) {
            Optional<Move> move = Move.tryParse(word).filter(position::isLegal);
            if (move.isEmpty()) {
                return Stream.empty();
            }
            position = position.play(move.get());
        }
        return position.legalMoves().stream()
                .map(move -> new Candidate(move.toString(), move.toString(), null, null, null, null, true, -1));
    }

    private static Stream<Candidate> files(String word) {
        String folder = word.substring(0, word.lastIndexOf('/') + 1);
        boolean hiddenToo = word.startsWith(".", folder.length());
        try (Stream<Path> entries = Files.list(UserFolders.typedPath(folder.isEmpty() ? "." : folder))) {
            return entries
                    .filter(entry ->
                            hiddenToo || !entry.getFileName().toString().startsWith("."))
                    .map(entry -> file(folder, entry))
                    .toList()
                    .stream();
        } catch (IOException | BadInputException _) {
            return Stream.empty();
        }
    }

    private static Candidate file(String folder, Path entry) {
        boolean isFolder = Files.isDirectory(entry);
        String name = entry.getFileName() + (isFolder ? "/" : "");
        return new Candidate(folder + name, name, null, null, null, null, !isFolder);
    }
}
