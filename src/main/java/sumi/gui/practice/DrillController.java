package sumi.gui.practice;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import sumi.analysis.ReviewSettings;
import sumi.board.Move;
import sumi.board.Position;
import sumi.game.Game;
import sumi.gui.board.Scene;
import sumi.gui.engine.MoveScore;
import sumi.gui.engine.SpareEngine;
import sumi.gui.parts.Ink;
import sumi.gui.practice.DrillPrompt.Reaction;
import sumi.practice.drill.Answer;
import sumi.practice.drill.Drill;
import sumi.practice.drill.DrillHistory;
import sumi.practice.drill.Examiner;
import sumi.practice.drill.PlayOut;
import sumi.practice.drill.Question;
import sumi.practice.drill.Topic;
import sumi.search.StopSignal;

/** Takes a drill from one prompt to the next. Its searches and its file are on the engine's thread. */
final class DrillController {
    private static final DrillPrompt SEARCHING = DrillPrompt.notice("Looking for a position…");

    private final SpareEngine engine;
    private final Path results;
    private final Consumer<DrillPrompt> view;
    private final SplittableRandom random = new SplittableRandom();

    DrillController(SpareEngine engine, Path results, Consumer<DrillPrompt> view) {
        this.engine = engine;
        this.results = results;
        this.view = view;
    }

    void start(Function<RandomGenerator, Topic> topic) {
        work(
                SEARCHING,
                (examiner, stop) -> ask(
                        new Drill(topic.apply(random), examiner, DrillHistory.open(results), Drill.DEFAULT_LENGTH),
                        stop));
    }

    /** From the game's last position, against perfect defence. */
    void playOut(Game game) {
        work(SEARCHING, (examiner, stop) -> turn(PlayOut.from(game, examiner, DrillHistory.open(results), stop)));
    }

    void playOut(int empties) {
        work(
                SEARCHING,
                (examiner, stop) ->
                        turn(PlayOut.generated(empties, random, examiner, DrillHistory.open(results), stop)));
    }

    /** Until the step has given the next prompt, the user can do nothing that would drop it. */
    private void work(DrillPrompt meanwhile, BiFunction<Examiner, StopSignal, DrillPrompt> step) {
        view.accept(meanwhile);
        engine.start((spare, stop, window) -> {
            DrillPrompt next = step.apply(new Examiner(spare, ReviewSettings.DEFAULT), stop);
            window.execute(() -> view.accept(next));
        });
    }

    private void work(BiFunction<Examiner, StopSignal, DrillPrompt> step) {
        work(DrillPrompt.notice("…"), step);
    }

    private DrillPrompt ask(Drill drill, StopSignal stop) {
        return drill.next(stop)
                .map(turn -> question(drill, turn))
                .orElseGet(() -> DrillPrompt.notice(
                        drill.tally().asked() == 0
                                ? "There is nothing to ask: no position is due, and no new one was found."
                                : drill.tally().describe()));
    }

    private DrillPrompt question(Drill drill, Drill.Turn turn) {
        Question question = turn.question();
        Position position = question.position();
        Consumer<Optional<Move>> answer = move -> work((_, _) -> solution(drill, turn, drill.answer(turn, move)));
        return new DrillPrompt(
                Optional.of(Scene.of(
                        position,
                        position.mobility(),
                        question.exercise().last().bit())),
                question.task(),
                Ink.TEXT,
                turn.title(),
                ifLegal(position, move -> answer.accept(Optional.of(move))),
                List.of(new Reaction("Show Answer", () -> answer.accept(Optional.empty()))));
    }

    private DrillPrompt solution(Drill drill, Drill.Turn turn, Answer answer) {
        Question question = turn.question();
        List<MoveScore> scores = question.lines().stream()
                .map(line -> MoveScore.unrated(line, question.bookMoves().contains(line.move())))
                .toList();
        long played = answer.played().map(line -> line.move().bit()).orElse(0L);
        return new DrillPrompt(
                Optional.of(Scene.of(
                                question.position(),
                                0,
                                question.exercise().last().bit())
                        .withScores(scores, played)),
                answer.verdict(),
                answer.isRight() ? Ink.BEST : Ink.BLUNDER,
                turn.title() + "\n" + String.join("\n", answer.explanation()),
                _ -> {},
                List.of(new Reaction("Next", () -> work(SEARCHING, (_, stop) -> ask(drill, stop)))));
    }

    private DrillPrompt turn(PlayOut ending) {
        return turn(ending, ending.task(), Ink.TEXT, "");
    }

    private DrillPrompt turn(PlayOut ending, String headline, Ink ink, String reply) {
        Position position = ending.game().position();
        List<Reaction> buttons = new ArrayList<>();
        if (ending.canTakeBack()) {
            buttons.add(new Reaction(
                    "Take Back",
                    () -> work((_, _) -> {
                        ending.takeBack();
                        return turn(ending);
                    })));
        }
        if (!ending.isOver()) {
            buttons.add(new Reaction(
                    "Show Best",
                    () -> work((_, _) ->
                            turn(ending, "The best move is " + ending.best().move() + ".", Ink.TEXT, ""))));
        }
        return new DrillPrompt(
                Optional.of(Scene.of(
                        position,
                        position.mobility(),
                        ending.game().lastSquare().bit())),
                headline,
                ink,
                String.join("\n", ending.title(), reply, ending.isOver() ? ending.summary() : ""),
                ifLegal(
                        position,
                        move -> work((_, stop) -> {
                            PlayOut.Step step = ending.play(move, stop);
                            return turn(ending, step.verdict(), step.isRight() ? Ink.BEST : Ink.BLUNDER, step.reply());
                        })),
                buttons);
    }

    private static Consumer<Move> ifLegal(Position position, Consumer<Move> play) {
        return square -> Optional.of(square).filter(position::isLegal).ifPresent(play);
    }
}
