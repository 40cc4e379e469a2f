package sumi.lab.train;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import sumi.board.Color;
import sumi.board.Move;
import sumi.board.Position;
import sumi.game.Game;
import sumi.game.format.files.GameFiles;

/** Where self-play games begin. Game files supply only positions, never results. */
final class Starts {
    private static final double GAME_SHARE = 0.45;
    private static final double OPENING_SHARE = 0.2;
    private static final double RANDOM_OPENING_SHARE = 0.2;
    private static final double FEW_DISCS_SHARE = 0.05;

    private static final int MIN_GAME_PLIES = 4;
    private static final int MAX_GAME_PLIES = 40;
    private static final int MAX_RANDOM_PLIES = 36;
    private static final int MAX_RANDOM_OPENING_PLIES = 10;

    /** How often a move towards a position with few discs is random instead. */
    private static final double STRAY_SHARE = 0.3;

    /** Whole games, as squares. Play may take over anywhere in them. */
    private final List<byte[]> games = new ArrayList<>();

    /** Lines too short for a game, such as those that matches start from. Play takes over at their end. */
    private final List<byte[]> openings = new ArrayList<>();

    Starts(List<Path> gameFiles, Consumer<String> warnings) {
        GameFiles.readAll(gameFiles.stream().map(Path::toString).toList(), warnings, game -> add(game.value()));
    }

    /** The share of a kind that no file supplies goes to random play, whose lopsided positions fill a search tree. */
    Position next(RandomGenerator random) {
        double draw = random.nextDouble();
        if (draw < GAME_SHARE && !games.isEmpty()) {
            return follow(games.get(random.nextInt(games.size())), random.nextInt(MIN_GAME_PLIES, MAX_GAME_PLIES + 1));
        }
        if (draw >= GAME_SHARE && draw < GAME_SHARE + OPENING_SHARE && !openings.isEmpty()) {
            byte[] opening = openings.get(random.nextInt(openings.size()));
            return follow(opening, opening.length);
        }
        if (draw >= 1 - FEW_DISCS_SHARE) {
            return fewDiscs(random.nextInt(2, MAX_RANDOM_PLIES + 1), random);
        }
        int mostPlies =
                draw >= 1 - FEW_DISCS_SHARE - RANDOM_OPENING_SHARE ? MAX_RANDOM_OPENING_PLIES : MAX_RANDOM_PLIES;
        return randomPlay(random.nextInt(2, mostPlies + 1), random);
    }

    static Move randomMove(Position position, RandomGenerator random) {
        List<Move> moves = position.legalMoves();
        return moves.get(random.nextInt(moves.size()));
    }

    private void add(Game game) {
        if (game.start().equals(Position.START)) {
            List<Move> moves = game.moves();
            byte[] squares = new byte[Math.min(MAX_GAME_PLIES, moves.size())];
            for (int ply = 0; ply < squares.length; ply++) {
                squares[ply] = (byte) moves.get(ply).square();
            }
            (squares.length == MAX_GAME_PLIES ? games : openings).add(squares);
        }
    }

    private static Position follow(byte[] squares, int plies) {
        Position position = Position.START;
        for (int ply = 0; ply < plies; ply++) {
            position = position.play(new Move(squares[ply]));
        }
        return position;
    }

    private static Position randomPlay(int plies, RandomGenerator random) {
        Position position = Position.START;
        for (int ply = 0; ply < plies && !position.isOver(); ply++) {
            position = position.play(randomMove(position, random));
        }
        return position;
    }

    /** Both sides play to leave one of them few discs, as when a beginner grabs them against an expert. */
    private static Position fewDiscs(int plies, RandomGenerator random) {
        Color scarce = random.nextBoolean() ? Color.BLACK : Color.WHITE;
        Position position = Position.START;
        for (int ply = 0; ply < plies && !position.isOver(); ply++) {
            List<Position> next =
                    position.legalMoves().stream().map(position::play).toList();
            position = random.nextDouble() < STRAY_SHARE
                    ? next.get(random.nextInt(next.size()))
                    : Collections.min(next, Comparator.comparingInt(after -> after.count(scarce)));
        }
        return position;
    }
}
