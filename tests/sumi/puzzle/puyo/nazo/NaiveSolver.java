package sumi.puzzle.puyo.nazo;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sumi.puzzle.grid.Grid;
import sumi.puzzle.puyo.ArrayField;
import sumi.puzzle.puyo.ArrayField.Pop;
import sumi.puzzle.puyo.Field;
import sumi.puzzle.puyo.Group;
import sumi.puzzle.puyo.Pair;
import sumi.puzzle.puyo.Placement;
import sumi.puzzle.puyo.Placement.Rotation;
import sumi.puzzle.puyo.Puyo;

/** The solver's twin: it plays every placement on the array field, once, and can then be asked about any goal. */
final class NaiveSolver {
    /** A line of moves, the field that it leaves, the steps of its last chain and of all, and the lines from there. */
    private record Line(List<Placement> moves, ArrayField field, List<Pop> chain, List<Pop> all, List<Line> next) {}

    private final List<Pair> pairs;
    private final Line start;

    NaiveSolver(Grid grid, List<Pair> pairs) {
        this.pairs = pairs;
        this.start = new Line(List.of(), new ArrayField(grid), List.of(), List.of(), new ArrayList<>());
        extend(start);
    }

    /** Shortest first. */
    List<List<Placement>> solutions(Goal goal) {
        List<List<Placement>> solutions = new ArrayList<>();
        collect(start, goal, solutions);
        solutions.sort(Comparator.comparingInt(List::size));
        return solutions;
    }

    private void extend(Line line) {
        if (line.moves().size() == pairs.size() || line.field().isGameOver()) {
            return;
        }
        Set<Grid> seen = new HashSet<>();
        for (int index = 0; index < Placement.INDEXES; index++) {
            Placement move = Placement.ofIndex(pairs.get(line.moves().size()), index);
            if (!move.isInsideField() || !canSteer(line.field(), move)) {
                continue;
            }
            ArrayField field = new ArrayField(line.field().grid());
            if (move.rotation() == Rotation.DOWN) {
                field.drop(move.pair().child(), move.column());
                field.drop(move.pair().axis(), move.column());
            } else {
                field.drop(move.pair().axis(), move.column());
                field.drop(move.pair().child(), move.childColumn());
            }
            if (seen.add(field.grid())) {
                List<Pop> chain = field.playOut();
                Line next = new Line(
                        concat(line.moves(), List.of(move)),
                        field,
                        chain,
                        concat(line.all(), chain),
                        new ArrayList<>());
                line.next().add(next);
                extend(next);
            }
        }
    }

    private static boolean canSteer(ArrayField field, Placement move) {
        boolean canClimb = (field.height(1) >= 12 && field.height(3) >= 12)
                || IntStream.range(0, Field.WIDTH)
                        .anyMatch(column -> field.height(column) == 11 && tallestOnTheWay(field, column) == 11);
        int tallest = Math.max(tallestOnTheWay(field, move.column()), tallestOnTheWay(field, move.childColumn()));
        boolean axisTooHigh = move.rotation() == Rotation.DOWN && field.height(move.column()) >= 12;
        return tallest <= (canClimb ? 12 : 11) && !axisTooHigh;
    }

    private static int tallestOnTheWay(ArrayField field, int column) {
        return IntStream.rangeClosed(Math.min(2, column), Math.max(2, column))
                .map(field::height)
                .max()
                .orElseThrow();
    }

    private static void collect(Line line, Goal goal, List<List<Placement>> solutions) {
        for (Line next : line.next()) {
            if (meets(next, goal)) {
                solutions.add(next.moves());
            } else {
                collect(next, goal, solutions);
            }
        }
    }

    private static boolean meets(Line line, Goal goal) {
        return switch (goal.kind()) {
            case CLEAR -> isCleared(line, goal);
            case TOTAL_COLORS -> fits(goal, colors(line.all()));
            case TOTAL_CELLS ->
                fits(
                        goal,
                        line.all().stream().mapToLong(pop -> cells(pop, goal)).sum());
            case CHAIN -> fits(goal, line.chain().size());
            case CHAIN_AND_CLEAR -> fits(goal, line.chain().size()) && isCleared(line, goal);
            case COLORS -> anyStep(line, goal, pop -> colors(List.of(pop)));
            case CELLS -> anyStep(line, goal, pop -> cells(pop, goal));
            case GROUPS -> anyStep(line, goal, pop -> groups(pop, goal).count());
            case GROUP_SIZE ->
                line.chain().stream()
                        .flatMap(pop -> groups(pop, goal))
                        .anyMatch(group -> fits(goal, group.cells().size()));
        };
    }

    private static boolean anyStep(Line line, Goal goal, ToLongFunction<Pop> measure) {
        return line.chain().stream().anyMatch(pop -> fits(goal, measure.applyAsLong(pop)));
    }

    private static boolean fits(Goal goal, long value) {
        return value == goal.number() || (goal.orMore() && value > goal.number());
    }

    private static boolean isCleared(Line line, Goal goal) {
        return Stream.of(Puyo.values())
                .noneMatch(puyo -> isAbout(goal, puyo) && line.field().count(puyo) > 0);
    }

    private static long colors(List<Pop> pops) {
        return pops.stream()
                .flatMap(pop -> pop.groups().stream())
                .map(Group::color)
                .distinct()
                .count();
    }

    private static long cells(Pop pop, Goal goal) {
        return groups(pop, goal).mapToInt(group -> group.cells().size()).sum()
                + (isAbout(goal, Puyo.GARBAGE) ? (long) pop.garbage() : 0);
    }

    private static Stream<Group> groups(Pop pop, Goal goal) {
        return pop.groups().stream().filter(group -> isAbout(goal, group.color()));
    }

    private static boolean isAbout(Goal goal, Puyo puyo) {
        return switch (goal.color()) {
            case ALL -> puyo != Puyo.EMPTY;
            case COLORED -> puyo != Puyo.EMPTY && puyo != Puyo.GARBAGE;
            default -> puyo.name().equals(goal.color().name());
        };
    }

    private static <T> List<T> concat(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
