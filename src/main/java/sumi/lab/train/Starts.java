package sumi.lab.train;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import sumi.board.Move;
import sumi.board.Position;
import sumi.game.Game;
import sumi.game.format.FileRecord;
import sumi.game.format.GameReader;

/**
 * Where self-play games begin. Real games supply the positions that players reach, and random moves the lopsided ones that
 * fill a search tree. Only their positions are used, never their results.
 */
final class Starts {
    private static final int MAX_GAME_PLIES = 40;
    private static final int MAX_RANDOM_PLIES = 30;
    private static final int MAX_DEVIATIONS = 2;
    private static final double SHARE_FROM_GAMES = 0.75;

    /** Each game's opening, as squares. */
    private final List<byte[]> openings = new ArrayList<>();

    Starts(List<Path> gameFiles) {
        for (Path file : gameFiles) {
            try (GameReader games = GameReader.open(file.toString())) {
                for (FileRecord<Game> item : games) {
                    add(item.get());
                }
            }
        }
    }

    Position next(RandomGenerator random) {
        if (openings.isEmpty() || random.nextDouble() >= SHARE_FROM_GAMES) {
            return wander(Position.START, random.nextInt(2, MAX_RANDOM_PLIES + 1), random);
        }
        byte[] opening = openings.get(random.nextInt(openings.size()));
        Position position = Position.START;
        for (int ply = 0, plies = random.nextInt(opening.length + 1); ply < plies; ply++) {
            position = position.play(new Move(opening[ply]));
        }
        return wander(position, random.nextInt(MAX_DEVIATIONS + 1), random);
    }

    static Move randomMove(Position position, RandomGenerator random) {
        List<Move> moves = position.legalMoves();
        return moves.get(random.nextInt(moves.size()));
    }

    private void add(Game game) {
        if (game.start().equals(Position.START)) {
            byte[] squares = new byte[Math.min(MAX_GAME_PLIES, game.moves().size())];
            for (int ply = 0; ply < squares.length; ply++) {
                squares[ply] = (byte) game.moves().get(ply).square();
            }
            openings.add(squares);
        }
    }

    private static Position wander(Position from, int plies, RandomGenerator random) {
        Position position = from;
        for (int ply = 0; ply < plies && !position.isOver(); ply++) {
            position = position.play(randomMove(position, random));
        }
        return position;
    }
}
