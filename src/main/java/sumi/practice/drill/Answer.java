package sumi.practice.drill;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sumi.board.Move;
import sumi.render.Numbers;
import sumi.search.Line;

/**
 * The verdict on an answer.
 *
 * @param played nothing if the user gave up
 */
public record Answer(Question question, Optional<Line> played) {
    public boolean isRight() {
        return played.filter(question::accepts).isPresent();
    }

    /** The discs that the answer gave away. */
    public double cost() {
        return played.filter(_ -> !(question.isOfRepertoire() && isRight()))
                .map(line -> Math.max(0, question.best().score() - line.score()))
                .orElse(0.0);
    }

    /** Whether the cost is proved. */
    public boolean isExact() {
        return question.best().exact() && played.map(Line::exact).orElse(true);
    }

    /** {@code Wrong: b2 (-4) costs 10 discs, and the win.} */
    public String verdict() {
        if (played.isEmpty()) {
            return "The answer is " + scored(question.best()) + ".";
        }
        String start = (isRight() ? "Right: " : "Wrong: ") + scored(played.get());
        if (question.isOfRepertoire()) {
            return start + (isRight() ? " is" : " is not") + " in your repertoire.";
        }
        if (cost() == 0) {
            return start + " is best.";
        }
        String discs = Numbers.decimal(cost(), isExact() ? 0 : 2) + " discs";
        if (isRight()) {
            return start + " is good enough, " + discs + " short of the best.";
        }
        double best = question.best().score();
        boolean losesResult = isExact() && Math.signum(played.get().score()) < Math.signum(best);
        return start + " costs " + discs + (!losesResult ? "." : best > 0 ? ", and the win." : ", and the draw.");
    }

    /** The best play and, after a wrong answer, how that is punished. */
    public List<String> explanation() {
        if (question.isOfRepertoire()) {
            return explanationByRepertoire();
        }
        List<String> lines = new ArrayList<>();
        Line best = question.best();
        if (question.exercise().kind() != Exercise.Kind.OPENING) {
            lines.add(labelled("Best", best, best.pv()));
        } else if (cost() > 0) {
            // The rest of the line would answer the next questions.
            lines.add(labelled("Best", best, List.of(best.move())));
        }
        if (!isRight()) {
            played.ifPresent(line -> lines.add(labelled("Yours", line, line.pv())));
        }
        return lines;
    }

    /** The move that a line of play goes on with. */
    Move sequel() {
        return played.filter(question::accepts).orElse(question.best()).move();
    }

    /** Its other moves, its comment, and a warning if it gives much away. */
    private List<String> explanationByRepertoire() {
        List<String> lines = new ArrayList<>();
        Move named = played.orElse(question.best()).move();
        List<String> others = question.exercise().answers().stream()
                .filter(move -> !move.equals(named))
                .map(move -> scored(question.lineOf(move)))
                .toList();
        if (!others.isEmpty()) {
            lines.add((isRight() || played.isEmpty() ? "It also has " : "It has ") + String.join(", ", others) + ".");
        }
        question.note().lines().forEach(lines::add);
        Line strongest = question.lines().getFirst();
        if (!question.accepts(strongest) && strongest.score() - question.best().score() > 2 * Question.TOLERANCE) {
            lines.add("Sumi prefers " + scored(strongest) + ".");
        }
        return lines;
    }

    private String scored(Line line) {
        return line.move() + " (" + score(line) + ")";
    }

    private String labelled(String label, Line line, List<Move> moves) {
        return label + " (" + score(line) + "): " + Move.spaced(moves);
    }

    private String score(Line line) {
        return Numbers.score(line.score(), line.exact()) + (question.bookMoves().contains(line.move()) ? ", book" : "");
    }
}
