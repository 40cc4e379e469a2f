package sumi.analysis;

import java.io.InputStream;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import sumi.game.Game;
import sumi.game.format.FileRecord;
import sumi.game.format.GameReader;
import sumi.game.format.ParsedGameReader;
import sumi.game.format.RecordReader;
import sumi.game.format.syntax.ParsedGame;
import sumi.io.BadInputException;
import sumi.io.Input;
import sumi.render.Reporter;

/** Goes through the games of several files. A bad game or file is reported, and the rest still run. */
public record GameFiles(List<String> names, InputStream stdin, Reporter reporter) {
    /** Hands each good game to {@code action}, with its file's name. */
    public void forEach(BiConsumer<FileRecord.Good<Game>, String> action) {
        forEach(GameReader::new, action);
    }

    /** The same with each game's variations and comments. */
    public void forEachParsed(BiConsumer<FileRecord.Good<ParsedGame>, String> action) {
        forEach(ParsedGameReader::new, action);
    }

    private <T> void forEach(Function<Input, RecordReader<T>> open, BiConsumer<FileRecord.Good<T>, String> action) {
        for (String name : names) {
            try (RecordReader<T> reader = open.apply(Input.open(name, stdin))) {
                for (FileRecord<T> record : reader) {
                    switch (record) {
                        case FileRecord.Good<T> good -> action.accept(good, name);
                        case FileRecord.Bad<T> bad -> reporter.refuse(bad.fault());
                    }
                }
            } catch (BadInputException e) {
                reporter.refuse(e);
            }
        }
    }
}
