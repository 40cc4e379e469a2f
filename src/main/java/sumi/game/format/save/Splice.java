package sumi.game.format.save;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sumi.game.Game;
import sumi.game.GameTree;
import sumi.game.format.FileRecord;
import sumi.game.format.GameFormat;
import sumi.game.format.GameSpan;
import sumi.game.format.ParsedGameReader;
import sumi.game.format.syntax.ParsedGame;
import sumi.io.Input;

/** Replaces one game of a file, in the file's encoding and with its line ends, and copies every other byte. */
record Splice(TargetFile target, long number, GameSpan span) {
    /** What may stand between two moves of a transcript. */
    private static final String GAP = "(?:[-+\\s\\d.,)]|pass|pa|ps)*?";

    private static final String SCORE = "(?:\\h++\\d++-\\d++)?";
    private static final Pattern ENCODING_NAME = Pattern.compile("\\bCA\\[[\\w.:-]++]");

    /** Returns the new game as the file now has it, or nothing if it does not fit there. */
    Optional<GameTree> replace(Game old, GameTree game, GameFormat format) {
        String text = format.write(game).strip();
        Optional<String> replacement = span.format() == GameFormat.TRANSCRIPT
                ? withinLines(old, game.mainLine(), format)
                : Optional.of(namingTheEncoding(text).replace("\n", target.lineEnd(span.charset())));
        return replacement
                .filter(span.charset().newEncoder()::canEncode)
                .flatMap(put -> write(put.getBytes(span.charset()), text, format));
    }

    /** SGF must name the file's encoding. The old game's name for it is one that the file's other readers know. */
    private String namingTheEncoding(String text) {
        if (span.format() != GameFormat.SGF || span.charset().equals(StandardCharsets.UTF_8)) {
            return text;
        }
        Matcher old = ENCODING_NAME.matcher(target.text(span));
        return ENCODING_NAME.matcher(text).replaceFirst(old.find() ? old.group() : "CA[" + span.charset() + "]");
    }

    /** Only the moves change, so that the words around them stay. */
    private Optional<String> withinLines(Game old, Game game, GameFormat format) {
        String lines = target.text(span);
        if (format == GameFormat.OBF && old.moves().isEmpty() && lines.lines().count() == 1) {
            return Optional.of(format.write(game));
        }
        if (format != GameFormat.TRANSCRIPT) {
            return Optional.empty();
        }
        String board = old.start().toString();
        String moves = String.join(GAP, old.transcript().split("(?<=\\d)"));
        Matcher found = Pattern.compile("(?i)" + (moves.isEmpty() ? board : "(?:" + board + "\\h*+)?" + moves + SCORE))
                .matcher(lines);
        if (!found.find()) {
            return Optional.empty();
        }
        boolean hasBoard = found.group().startsWith(board);
        return Optional.of(found.replaceFirst(hasBoard ? format.write(game) : game.transcript()));
    }

    private Optional<GameTree> write(byte[] bytes, String text, GameFormat format) {
        Optional<String> meant = GameSaver.readBack(text).map(format::write);
        List<GameTree> written = new ArrayList<>();
        boolean fits = target.write(out -> copyWith(bytes, out), draft -> {
            readAmongOthers(draft)
                    .filter(game -> meant.equals(Optional.of(format.write(game))))
                    .ifPresent(written::add);
            return !written.isEmpty();
        });
        return fits ? Optional.of(written.getFirst()) : Optional.empty();
    }

    private void copyWith(byte[] bytes, OutputStream out) throws IOException {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(target.path()))) {
            for (long left = span.start(); left > 0; left -= 1 << 16) {
                out.write(in.readNBytes((int) Math.min(left, 1 << 16)));
            }
            out.write(bytes);
            in.skipNBytes(span.end() - span.start());
            in.transferTo(out);
        }
    }

    /**
     * The new game as the draft has it, if all the others read as before. They may not: two transcripts can join, and
     * the encoding can seem to be another.
     */
    private Optional<GameTree> readAmongOthers(Path draft) {
        try (ParsedGameReader before = new ParsedGameReader(Input.open(target.path()));
                ParsedGameReader after = new ParsedGameReader(Input.open(draft))) {
            Optional<GameTree> replaced = Optional.empty();
            for (FileRecord<ParsedGame> old : before) {
                Optional<GameTree> now =
                        after.hasMore() ? TargetFile.treeOf(after.iterator().next()) : Optional.empty();
                if (old.number() == number) {
                    replaced = now;
                } else if (!now.equals(TargetFile.treeOf(old))) {
                    return Optional.empty();
                }
            }
            return after.hasMore() ? Optional.empty() : replaced;
        }
    }
}
