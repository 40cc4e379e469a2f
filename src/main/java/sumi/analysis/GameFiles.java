package sumi.analysis;

import java.io.InputStream;
import java.util.List;
import java.util.function.BiConsumer;
import sumi.game.Game;
import sumi.game.format.FileRecord;
import sumi.game.format.GameReader;
import sumi.io.BadInputException;
import sumi.io.Input;
import sumi.render.Reporter;

/** Goes through the games of several files. A bad game or file is reported, and the rest still run. */
public record GameFiles(List<String> names, InputStream stdin, Reporter reporter) {
    /** Hands each good game to {@code action}, with its file's name. */
    public void forEach(BiConsumer<FileRecord.Good<Game>, String> action) {
        for (String name : names) {
            try (GameReader reader = new GameReader(Input.open(name, stdin))) {
                for (FileRecord<Game> record : reader) {
                    switch (record) {
                        case FileRecord.Good<Game> good -> action.accept(good, name);
                        case FileRecord.Bad<Game> bad -> reporter.refuse(bad.fault());
                    }
                }
            } catch (BadInputException e) {
                reporter.refuse(e);
            }
        }
    }
}
