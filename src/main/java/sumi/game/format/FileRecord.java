package sumi.game.format;

import sumi.io.BadInputException;

/** One record of a file. A bad one keeps its number, and does not stop the reading. */
public sealed interface FileRecord<T> {
    /** Which record this is, from 1. */
    long number();

    /** The record; a bad one throws its fault. */
    T get();

    /** A record that was understood, and its place as a message would name it. */
    record Good<T>(long number, String place, T value) implements FileRecord<T> {
        @Override
        public T get() {
            return value;
        }
    }

    /** A record that was not, with a fault that names its place. */
    record Bad<T>(long number, BadInputException fault) implements FileRecord<T> {
        @Override
        public T get() {
            throw fault;
        }
    }
}
