package sumi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Locale;
import java.util.Optional;
import sumi.board.Move;
import sumi.command.reply.DrillReplies;
import sumi.io.BadInputException;
import sumi.io.FileErrors;
import sumi.practice.drill.Drill;
import sumi.render.Faults;
import sumi.search.StopSignal;

/** Puts a drill's questions on stdout, and reads the answers from stdin. */
final class DrillDialogue {
    static final String HELP = "Answer with a move such as f5, 'show' to give up, or 'quit'.";

    private final Drill drill;
    private final Streams streams;
    private final Output out;
    private final BufferedReader in;

    DrillDialogue(Drill drill, Streams streams, Output out) {
        this.drill = drill;
        this.streams = streams;
        this.out = out;
        this.in = new BufferedReader(new InputStreamReader(streams.in(), UTF_8));
    }

    void run() {
        Optional<Drill.Turn> turn = next();
        if (turn.isEmpty()) {
            out.warn("there is nothing to ask: no position is due, and no new one was found");
        } else if (streams.interactive()) {
            out.showSummary(HELP);
        }
        while (turn.isPresent() && ask(turn.get())) {
            turn = next();
        }
        out.show(new DrillReplies.Finished(drill.tally()));
    }

    private Optional<Drill.Turn> next() {
        out.showProgress("looking for a position");
        Optional<Drill.Turn> turn = drill.next(new StopSignal());
        out.showProgress("");
        return turn;
    }

    /** Returns false if the user leaves. */
    private boolean ask(Drill.Turn turn) {
        out.show(new DrillReplies.Asked(turn));
        while (true) {
            String word = read().orElse("quit");
            Optional<Move> move = Move.tryParse(word);
            if (word.matches("quit|q|exit")) {
                return false;
            }
            if (word.equals("show")
                    || move.filter(square -> isLegal(turn, square)).isPresent()) {
                out.show(new DrillReplies.Judged(drill.answer(turn, move)));
                return true;
            }
            if (move.isEmpty() && !word.isEmpty()) {
                out.warn(HELP);
            }
        }
    }

    /** Says why not, if not. */
    private boolean isLegal(Drill.Turn turn, Move move) {
        try {
            var _ = turn.question().lineOf(move);
            return true;
        } catch (BadInputException e) {
            out.warn(Faults.describe(e));
            return false;
        }
    }

    private Optional<String> read() {
        if (streams.interactive()) {
            streams.out().print(streams.style().bold("move>") + " ");
            streams.out().flush();
        }
        try {
            return Optional.ofNullable(in.readLine()).map(line -> line.strip().toLowerCase(Locale.ROOT));
        } catch (IOException e) {
            throw FileErrors.reading("stdin", e);
        }
    }
}
