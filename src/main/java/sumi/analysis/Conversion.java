package sumi.analysis;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import sumi.board.Symmetry;
import sumi.game.BoardTurn;
import sumi.game.Game;
import sumi.game.GameTree;
import sumi.game.format.GameFormat;
import sumi.game.format.files.GameFiles;
import sumi.game.format.syntax.ParsedGame;
import sumi.io.BadInputException;
import sumi.render.PlainText;
import sumi.render.Reporter;

/**
 * Writes games in another format.
 *
 * @param empties where each game is cut off; one that never had that many empty squares is left out
 */
public record Conversion(GameFormat format, Optional<Integer> empties, Optional<BoardTurn> turn) {
    /** Says once if the format drops variations or comments. */
    public void run(GameFiles files, Reporter reporter) {
        AtomicBoolean noticeIsDue = new AtomicBoolean(true);
        files.forEach(
                record -> {
                    reporter.showProgress("converting " + record.place());
                    try {
                        if (dropsFrom(record.value()) && noticeIsDue.getAndSet(false)) {
                            reporter.warn(format.annotationsNotice());
                        }
                        write(record.value(), record.place())
                                .ifPresent(text -> reporter.show(new PlainText("game", text)));
                    } catch (BadInputException e) {
                        reporter.refuse(e);
                    }
                },
                reporter::refuse);
    }

    private boolean dropsFrom(ParsedGame game) {
        return game.isAnnotated() && (needsOnlyTheMoves() || !format.holds(game.tree()));
    }

    private boolean needsOnlyTheMoves() {
        return format == GameFormat.TRANSCRIPT || format == GameFormat.OBF;
    }

    private Optional<String> write(ParsedGame parsed, String place) {
        Game whole = parsed.mainLine();
        Symmetry symmetry = turn.map(how -> how.symmetryFor(whole)).orElse(Symmetry.IDENTITY);
        Optional<Game> kept = empties.isEmpty() ? Optional.of(whole) : whole.atEmpties(empties.get());
        if (needsOnlyTheMoves()) {
            return kept.map(game -> format.write(game.turned(symmetry)));
        }
        GameTree tree = parsed.tree().turned(symmetry);
        try {
            return kept.map(game -> format.write(
                    empties.isEmpty() ? tree : tree.upTo(game.moves().size())));
        } catch (BadInputException e) {
            throw e.at(place);
        }
    }
}
