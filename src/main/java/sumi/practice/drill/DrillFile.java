package sumi.practice.drill;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import sumi.board.Move;
import sumi.board.Position;
import sumi.io.AtomicFile;
import sumi.io.BadInputException;
import sumi.io.Input;
import sumi.io.TextReader;
import sumi.render.Numbers;

/** The text file of drill results: a line with the format and its version, then a line for each exercise. */
final class DrillFile {
    private static final String FORMAT = "sumi-drills ";

    /** The second added repertoires, whose answers follow the kind. Every line of the first is one of the second. */
    private static final int VERSION = 2;

    private static final String NEVER = "-";

    private static final int MAX_RESULTS = 100_000;
    private static final int MAX_CHARACTERS = 20 << 20;

    private DrillFile() {}

    static List<Attempts> read(Path file) {
        List<Attempts> all = new ArrayList<>();
        if (!Files.exists(file)) {
            return all;
        }
        Input input = Input.open(file);
        try (TextReader text = new TextReader(input)) {
            boolean hasHeader = false;
            long characters = 0;
            for (String line = text.readLine(); line != null; line = text.readLine()) {
                characters += line.length() + 1;
                requireRoom(all.size() + (line.isBlank() ? 0 : 1), characters);
                if (line.isBlank()) {
                    continue;
                }
                if (hasHeader) {
                    all.add(parse(line.strip())
                            .orElseThrow(() -> new BadInputException("result " + (all.size() + 1) + " is damaged")));
                } else {
                    checkHeader(line.strip());
                    hasHeader = true;
                }
            }
        } catch (BadInputException e) {
            throw e.at(file.toString());
        }
        return all;
    }

    static void write(Path file, Collection<Attempts> all) {
        AtomicFile.writeText(file, out -> {
            String header = FORMAT + VERSION + "\n";
            long characters = header.length();
            out.write(header);
            for (Attempts attempts : all) {
                String line = format(attempts) + "\n";
                characters += line.length();
                requireRoom(all.size(), characters);
                out.write(line);
            }
        });
    }

    private static void requireRoom(int results, long characters) {
        if (results > MAX_RESULTS || characters > MAX_CHARACTERS) {
            throw new BadInputException(
                    "a file of drill results holds at most 100,000 positions and 20 MiB; name another with --results");
        }
    }

    private static void checkHeader(String line) {
        if (!line.matches(FORMAT + "[1-9]\\d{0,8}")) {
            throw new BadInputException("this is not a file of drill results");
        }
        if (Integer.parseInt(line.substring(FORMAT.length())) > VERSION) {
            throw new BadInputException("these drill results need a newer Sumi");
        }
    }

    private static String format(Attempts attempts) {
        Exercise exercise = attempts.exercise();
        return String.join(
                " ",
                exercise.kind()
                        + exercise.answers().stream().map(move -> ":" + move).collect(Collectors.joining()),
                exercise.position().toString(),
                exercise.last().toString(),
                String.valueOf(attempts.asked()),
                String.valueOf(attempts.missed()),
                Numbers.decimal(attempts.discsLost(), 2),
                String.valueOf(attempts.streak()),
                attempts.due().map(LocalDate::toString).orElse(NEVER),
                exercise.origin());
    }

    private static Optional<Attempts> parse(String line) {
        String[] fields = line.split("\\s+", 10);
        if (fields.length < 10
                || !String.join(" ", List.of(fields).subList(4, 8)).matches("[\\d. ]+")) {
            return Optional.empty();
        }
        try {
            Position position = Position.parse(fields[1] + " " + fields[2]);
            List<String> head = List.of(fields[0].split(":", -1));
            Exercise.Kind kind = Exercise.Kind.valueOf(head.getFirst().toUpperCase(Locale.ROOT));
            List<Move> answers = head.stream().skip(1).map(Move::parse).toList();
            if (answers.isEmpty() == (kind == Exercise.Kind.REPERTOIRE)
                    || !position.legalMoves().containsAll(answers)) {
                return Optional.empty();
            }
            return Optional.of(new Attempts(
                            new Exercise(kind, position, Move.parse(fields[3]), fields[9], answers),
                            Integer.parseInt(fields[4]),
                            Integer.parseInt(fields[5]),
                            Double.parseDouble(fields[6]),
                            Integer.parseInt(fields[7]),
                            Optional.of(fields[8])
                                    .filter(day -> !day.equals(NEVER))
                                    .map(LocalDate::parse)))
                    .filter(_ -> position.mobility() != 0);
        } catch (BadInputException | IllegalArgumentException | DateTimeParseException _) {
            return Optional.empty();
        }
    }
}
