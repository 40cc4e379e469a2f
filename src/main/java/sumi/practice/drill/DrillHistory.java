package sumi.practice.drill;

import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import sumi.io.AtomicFile;
import sumi.io.UserFolders;
import sumi.io.WriteLock;

/** The user's results, saved after each change. Two drills at once lose none of each other's. */
public final class DrillHistory {
    private final Path file;
    private final LocalDate today;
    private Map<Exercise.Identity, Attempts> known;

    DrillHistory(Path file, LocalDate today) {
        this.file = file;
        this.today = today;
        this.known = read();
    }

    /** Refuses a file that is damaged, newer or something else. */
    public static DrillHistory open(Path file) {
        return new DrillHistory(file, LocalDate.now(ZoneId.systemDefault()));
    }

    public static Path usersFile() {
        return UserFolders.current().data().resolve("drills.txt");
    }

    public List<Attempts> all() {
        return List.copyOf(known.values());
    }

    /** Those that have waited longest come first. */
    public List<Exercise> due() {
        return known.values().stream()
                .filter(attempts -> attempts.isDue(today))
                .sorted(Comparator.comparing(attempts -> attempts.due().orElseThrow()))
                .map(Attempts::exercise)
                .toList();
    }

    boolean knows(Exercise exercise) {
        return attemptsAt(exercise, known).isPresent();
    }

    boolean isNewOrDue(Exercise exercise) {
        Attempts attempts = known.get(exercise.identity());
        return attempts == null || attempts.isDue(today);
    }

    void add(List<Exercise> exercises) {
        if (!exercises.isEmpty()) {
            change(all -> exercises.forEach(one -> all.putIfAbsent(one.identity(), Attempts.none(one, today))));
        }
    }

    void record(Answer answer) {
        Exercise exercise = answer.question().exercise();
        change(all -> all.put(
                exercise.identity(),
                attemptsAt(exercise, all).orElse(Attempts.none(exercise, today)).after(answer, today)));
    }

    /** A position whose moves in the repertoire have changed is new again. */
    private static Optional<Attempts> attemptsAt(Exercise exercise, Map<Exercise.Identity, Attempts> all) {
        return Optional.ofNullable(all.get(exercise.identity()))
                .filter(attempts -> attempts.exercise().hasAnswersOf(exercise));
    }

    private void change(Consumer<Map<Exercise.Identity, Attempts>> edit) {
        known = WriteLock.holding(file, () -> {
            Map<Exercise.Identity, Attempts> all = read();
            edit.accept(all);
            DrillFile.write(file, all.values());
            return all;
        });
    }

    private Map<Exercise.Identity, Attempts> read() {
        Map<Exercise.Identity, Attempts> all = new LinkedHashMap<>();
        DrillFile.read(file).forEach(attempts -> all.put(attempts.exercise().identity(), attempts));
        return all;
    }

    /** Makes the file's folder, and fails now if an answer could not be saved later. */
    void prepareToWrite() {
        AtomicFile.createFolderOf(file);
        AtomicFile.requireWritable(file);
    }
}
