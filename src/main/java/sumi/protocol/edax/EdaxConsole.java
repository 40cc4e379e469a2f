package sumi.protocol.edax;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import sumi.analysis.ReviewSettings;
import sumi.board.Move;
import sumi.board.Position;
import sumi.board.Symmetry;
import sumi.book.OpeningNames;
import sumi.command.CommandTable;
import sumi.command.Request;
import sumi.command.core.Words;
import sumi.engine.Version;
import sumi.game.Game;
import sumi.game.format.GameFormat;
import sumi.game.format.ParsedGameReader;
import sumi.io.BadInputException;
import sumi.io.Input;
import sumi.io.Overwrite;
import sumi.io.Require;
import sumi.io.UserFolders;
import sumi.protocol.Dialect;
import sumi.protocol.ExtraCommand;
import sumi.protocol.LineWriter;
import sumi.search.Limits;
import sumi.session.Mode;
import sumi.session.Session;

/** Edax's console: its commands, and the board and prompt that follow each. */
public final class EdaxConsole implements Dialect {
    /** Scripts read the first three words as a name. */
    public static final String VERSION = Version.NAME + " version " + Version.NUMBER + ", speaking Edax's console";

    private static final String HELP = """
            Game:     init, new, setboard BOARD, MOVE, play MOVES, force MOVES, undo, redo, load FILE,
                      save FILE [--force], vmirror, hmirror, rotate ANGLE
            Engine:   go, hint N, stop, mode 0-3, analyze N, solve FILE, perft DEPTH, opening,
                      book on|off|show|store|randomness N|load FILE
            Settings: level, n-tasks, hash-table-size, game-time, move-time, book-usage, book-file, book-randomness,
                      ponder, verbose, noise, width; as [set] NAME [=] VALUE
            Other:    help, version, quit""";

    /** In the order of Edax's numbers for them. */
    private static final List<Symmetry> SYMMETRIES = List.of(
            Symmetry.IDENTITY,
            Symmetry.MIRROR_FILES,
            Symmetry.MIRROR_RANKS,
            Symmetry.HALF_TURN,
            Symmetry.DIAGONAL,
            Symmetry.QUARTER_TURN_LEFT,
            Symmetry.QUARTER_TURN_RIGHT,
            Symmetry.ANTI_DIAGONAL);

    private final Session session;
    private final EdaxSettings settings;
    private final LineWriter writer;
    private final Consumer<String> complain;
    private final EdaxGame game;
    private boolean prompted;

    /** {@code complain} writes a line to stderr, where Edax has its refusals. */
    public EdaxConsole(Session session, EdaxSettings settings, LineWriter writer, Consumer<String> complain) {
        this.session = session;
        this.settings = settings;
        this.writer = writer.withUnicode();
        this.complain = complain;
        this.game = new EdaxGame(session, settings, writer);
        session.setMode(settings.mode());
    }

    @Override
    public boolean speaksFirst() {
        return true;
    }

    @Override
    public boolean execute(Request request) {
        endPromptLine();
        String line = EdaxSettings.plain(request.line());
        String verb = Words.verb(line);
        if (List.of("quit", "q", "exit").contains(verb)) {
            return false;
        }
        boolean wasOver = session.position().isOver();
        if (!verb.isEmpty() && !verb.startsWith("#")) {
            carryOut(verb, Words.rest(line), request);
        }
        game.showBoard();
        playOn(request);
        for (boolean ended = !wasOver; ended && session.position().isOver(); ended = startAgain(request)) {
            finishGame();
        }
        if (session.position().isOver() && settings.isAutomatic("quit")) {
            return false;
        }
        prompt();
        return true;
    }

    @Override
    public void refuse(Request request, String reason) {
        endPromptLine();
        complain.accept(reason);
        game.showBoard();
        prompt();
    }

    private void carryOut(String verb, String argument, Request request) {
        switch (verb) {
            case "i", "init" -> {
                session.begin(Game.NEW);
                game.force("f5");
            }
            case "n", "new" -> {
                if (verb.equals("n") && !argument.isEmpty()) {
                    set(verb, argument);
                } else {
                    game.restart();
                }
            }
            case "setboard" -> session.begin(Game.startingAt(Position.parse(argument.split(";", 2)[0])));
            case "o", "open", "load" -> load(file(argument));
            case "s", "save" -> save(argument);
            case "play" -> {
                game.play(argument);
                session.passIfForced();
            }
            case "force" -> game.force(argument);
            case "u", "undo" -> session.step(-pliesInAStep());
            case "r", "redo" -> session.step(pliesInAStep());
            case "vmirror" -> session.turn(Symmetry.MIRROR_RANKS);
            case "hmirror" -> session.turn(Symmetry.MIRROR_FILES);
            case "rotate" -> session.turn(rotation(number(argument, 90)));
            case "symetry" -> session.turn(SYMMETRIES.get(Require.inRange("a symmetry", number(argument, 1), 0, 7)));
            case "m", "mode" -> session.setMode(argument.isEmpty() ? Mode.NONE : Mode.parse(argument));
            case "stop" -> session.setMode(Mode.NONE);
            case "go" -> go(request);
            case "hint" -> game.hint(Math.max(1, number(argument, 1)), request);
            case "a", "analyze", "analyse" -> analyze(number(argument, Integer.MAX_VALUE), request);
            case "solve" ->
                new EdaxSolver(session.engine(), settings, writer)
                        .solve(Input.open(file(argument)).warning(complain), request.stop(), complain);
            case "perft" -> EdaxPerft.run(session.position(), number(argument, 10), request.stop(), writer);
            case "b", "book" -> book(Words.verb(argument), Words.rest(argument));
            case "opening" ->
                writer.send(OpeningNames.latest(session.game().positions()).orElse("?"));
            case "v", "version" -> writer.send(VERSION);
            case "?", "help" -> writer.send(HELP);
            default -> carryOutOther(verb, argument, request);
        }
    }

    /** A move, a setting, or one of Sumi's extra commands. */
    private void carryOutOther(String verb, String argument, Request request) {
        String name = verb.replaceFirst("^-+", "");
        if (Move.tryParse(verb).isPresent() || verb.matches("(?:[a-h][1-8])++")) {
            game.play(verb + " " + argument);
            game.announce("You play");
        } else if (EdaxSettings.isSwitch(name) || EdaxSettings.takesValue(name)) {
            set(name, argument);
        } else if (CommandTable.EXTRAS.has(verb)) {
            ExtraCommand.run(verb, Words.split(argument), session, request).forEach(writer::sendDrawing);
        } else {
            throw new BadInputException("unknown command or illegal move '" + verb + "'; try 'help'");
        }
    }

    private void set(String name, String value) {
        settings.set(name, value);
        session.setSettings(settings.search());
        session.setPonders(settings.ponders());
        session.setEngineOptions(settings.engine());
    }

    private void book(String verb, String argument) {
        switch (verb) {
            case "on", "off" -> set("book-usage", verb);
            case "randomness" -> set("book-randomness", argument);
            case "load", "open" -> loadBook(argument);
            case "show" -> game.showBook();
            case "store" -> session.engine().learn(session.game().positions());
            default -> throw new BadInputException("unknown book command '" + verb + "'; 'sumi book' builds books");
        }
    }

    /** Unlike the setting, it keeps the present book if the file is missing. */
    private void loadBook(String name) {
        Input.open(file(name)).close();
        set("book-file", name);
    }

    private void go(Request request) {
        if (session.position().isOver()) {
            writer.send(EdaxGame.GAME_OVER);
        } else {
            game.go(request);
        }
    }

    private void playOn(Request request) {
        while (session.isEnginesTurn() && !request.stop().isStopped()) {
            writer.send("");
            game.go(request.notBefore(System.nanoTime()));
            game.showBoard();
        }
    }

    private void finishGame() {
        if (settings.isAutomatic("store")) {
            session.engine().learn(session.game().positions());
        }
        if (settings.isAutomatic("swap")) {
            session.setMode(
                    switch (session.mode()) {
                        case BLACK -> Mode.WHITE;
                        case WHITE -> Mode.BLACK;
                        case BOTH, NONE -> session.mode();
                    });
        }
    }

    /** Begins another game if the settings ask for one, and returns whether it did. */
    private boolean startAgain(Request request) {
        boolean wanted = settings.takeRepeat() || (settings.isAutomatic("start") && !settings.isAutomatic("quit"));
        if (!wanted || request.stop().isStopped() || session.game().start().isOver()) {
            return false;
        }
        game.restart();
        game.showBoard();
        playOn(request);
        return true;
    }

    private void analyze(int lastMoves, Request request) {
        Game whole = session.game();
        int plies = whole.moves().size();
        int first = plies;
        for (int left = lastMoves; left > 0 && first > 0; first--) {
            left -= whole.moves().get(first - 1).isPass() ? 0 : 1;
        }
        Game part = Game.of(whole.positions().get(first), whole.moves().subList(first, plies));
        Limits limits = ReviewSettings.of(session.settings().level().map(Limits::ofLevel))
                .limits();
        new EdaxAnalysis(part, session.engine(), limits, request.stop(), writer).run();
    }

    /** One, even if it is a pass, and two when the engine plays one side. */
    private int pliesInAStep() {
        return session.mode() == Mode.BLACK || session.mode() == Mode.WHITE ? 2 : 1;
    }

    private void load(Path file) {
        session.load(
                file,
                1,
                ParsedGameReader.read(Input.open(file).warning(complain), 1).tree());
    }

    private void save(String argument) {
        String name = argument.replaceFirst("^--force\\s+|\\s+--force$", "");
        Path path = file(name);
        GameFormat format = GameFormat.ofFile(path)
                .orElseThrow(() -> new BadInputException("a game's file must end in .txt, .ggf, .sgf, .pgn or .obf"));
        session.save(
                path,
                Optional.of(GameFormat.EDAX_SGF).filter(_ -> format == GameFormat.SGF),
                name.equals(argument) ? Overwrite.REFUSE : Overwrite.FORCE);
    }

    private void prompt() {
        writer.send(out -> out.print('>'));
        prompted = true;
    }

    private void endPromptLine() {
        if (prompted) {
            writer.send("");
        }
        prompted = false;
    }

    private static Symmetry rotation(int degrees) {
        return switch (Math.floorMod(degrees, 360)) {
            case 90 -> Symmetry.QUARTER_TURN_LEFT;
            case 180 -> Symmetry.HALF_TURN;
            case 270 -> Symmetry.QUARTER_TURN_RIGHT;
            default -> throw new BadInputException("the angle must be 90, 180 or 270, not " + degrees);
        };
    }

    private static int number(String text, int byDefault) {
        return text.isEmpty() ? byDefault : Words.integer(text);
    }

    private static Path file(String name) {
        if (name.isEmpty()) {
            throw new BadInputException("a file's name is missing");
        }
        return UserFolders.typedPath(name);
    }
}
