package sumi.cli;

import java.util.List;
import java.util.function.BiConsumer;
import sumi.game.Game;
import sumi.game.format.FileRecord;
import sumi.game.format.GameReader;
import sumi.io.BadInputException;
import sumi.io.Input;
import sumi.io.Progress;
import sumi.protocol.Faults;

/** Goes through the games of several files. A bad game or file is reported, and the rest still run. */
final class GameFileLoop {
    private GameFileLoop() {}

    /** Hands each good game to {@code action} with its file's name, and returns the {@link ExitStatus}. */
    static int run(
            List<String> files, Streams streams, Progress progress, BiConsumer<FileRecord.Good<Game>, String> action) {
        int status = ExitStatus.SUCCESS;
        for (String file : files) {
            try (GameReader reader = new GameReader(Input.open(file, streams.in()))) {
                for (FileRecord<Game> item : reader) {
                    switch (item) {
                        case FileRecord.Good<Game> good -> action.accept(good, file);
                        case FileRecord.Bad<Game> bad -> status = report(bad.fault(), streams, progress);
                    }
                }
            } catch (BadInputException e) {
                status = report(e, streams, progress);
            }
        }
        return status;
    }

    private static int report(BadInputException fault, Streams streams, Progress progress) {
        progress.above(() -> streams.complain(Faults.describe(fault)));
        return ExitStatus.BAD_INPUT;
    }
}
