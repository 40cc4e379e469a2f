package sumi.protocol.gtp;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sumi.board.Move;
import sumi.board.Position;
import sumi.command.CommandTable;
import sumi.command.Request;
import sumi.command.core.Words;
import sumi.command.reply.Diagram;
import sumi.engine.Version;
import sumi.io.BadInputException;
import sumi.protocol.Dialect;
import sumi.protocol.ExtraCommand;
import sumi.protocol.LineWriter;
import sumi.render.Reply;
import sumi.session.Session;

/** The Go Text Protocol, version 2: its framing and its vocabulary. {@link GtpGame} plays the game. */
public final class Gtp implements Dialect {
    /** The commands that only GTP has. {@code play}, {@code undo} and {@code quit} are also the console's. */
    private static final List<String> ONLY_IN_GTP = Words.split("""
            protocol_version name version known_command list_commands boardsize clear_board komi genmove reg_genmove
            showboard final_score time_settings time_left loadsgf list_games set_game""");

    /** A front end may start its clock once one of these is answered, so their answer means that the engine is ready. */
    private static final List<String> SET_UP = List.of("boardsize", "clear_board", "time_settings", "time_left");

    private final Session session;
    private final LineWriter writer;
    private final Map<String, Verb> verbs = new LinkedHashMap<>();

    /** A command that takes from {@code least} to {@code most} arguments. */
    private record Verb(int least, int most, BiFunction<List<String>, Request, String> action) {}

    /** A line without its comment, in parts. */
    private record GtpLine(String id, String name, List<String> arguments) {
        static GtpLine parse(String line) {
            int comment = line.indexOf('#');
            List<String> words = Words.split(comment < 0 ? line : line.substring(0, comment));
            String id = !words.isEmpty() && isNumber(words.getFirst()) ? words.removeFirst() : "";
            return new GtpLine(id, words.isEmpty() ? "" : words.removeFirst().toLowerCase(Locale.ROOT), words);
        }

        boolean isBlank() {
            return id.isEmpty() && name.isEmpty();
        }

        private static boolean isNumber(String word) {
            return !word.isEmpty() && word.chars().allMatch(c -> c >= '0' && c <= '9');
        }
    }

    public Gtp(Session session, LineWriter writer) {
        this.session = session;
        this.writer = writer;
        defineAdministration();
        defineGame(new GtpGame(session));
        defineGoGuiRules();
    }

    public static boolean isOpenedBy(String line) {
        GtpLine command = GtpLine.parse(line);
        return line.startsWith("#")
                || !command.id.isEmpty()
                || ONLY_IN_GTP.contains(command.name)
                || command.name.startsWith("gogui-")
                || (command.name.equals("play")
                        && !command.arguments.isEmpty()
                        && GtpGame.isColor(command.arguments.getFirst()));
    }

    @Override
    public boolean admit(Request request, Collection<Request> unfinished) {
        GtpLine command = GtpLine.parse(request.line());
        if (command.name.equals("stop") || request.line().equals("# interrupt")) {
            unfinished.forEach(Request::cancel);
        }
        return !command.isBlank();
    }

    @Override
    public boolean execute(Request request) {
        GtpLine command = GtpLine.parse(request.line());
        Verb verb = verbs.get(command.name);
        if (verb != null) {
            String text = run(verb, command, request);
            if (SET_UP.contains(command.name)) {
                session.awaitReady();
            }
            reply("=" + command.id, out -> out.print(text));
        } else if (CommandTable.EXTRAS.has(command.name)) {
            List<Reply> replies = ExtraCommand.run(command.name, command.arguments, session, request);
            reply("=" + command.id, out -> writeLines(replies, out));
        } else {
            throw new BadInputException("unknown command");
        }
        return !command.name.equals("quit");
    }

    @Override
    public void refuse(Request request, String reason) {
        reply("?" + GtpLine.parse(request.line()).id, out -> out.print(reason));
    }

    private static String run(Verb verb, GtpLine command, Request request) {
        int given = command.arguments.size();
        if (given < verb.least || given > verb.most) {
            throw new BadInputException(
                    "syntax error: too " + (given < verb.least ? "few" : "many") + " arguments for " + command.name);
        }
        return verb.action.apply(command.arguments, request);
    }

    private void reply(String head, Consumer<PrintWriter> text) {
        writer.send(out -> {
            out.print(head + " ");
            text.accept(out);
            out.print("\n\n");
        });
    }

    private static void writeLines(List<Reply> replies, PrintWriter out) {
        for (int i = 0; i < replies.size(); i++) {
            out.print(i == 0 ? "" : "\n");
            replies.get(i).writeForProtocol(out);
        }
    }

    private void defineAdministration() {
        query("protocol_version", () -> "2");
        query("name", () -> Version.NAME);
        query("version", () -> Version.NUMBER);
        verbs.put("known_command", new Verb(1, 1, (words, _) -> String.valueOf(names().contains(words.getFirst()))));
        query("list_commands", () -> String.join("\n", names()));
        query("quit", () -> "");
        query("list_games", () -> "Othello");
        action("set_game", 1, 8, GtpGame::requireOthello);
        action("boardsize", 1, 1, GtpGame::requireSize);
        action("komi", 1, 1, words -> Words.decimal(words.getFirst()));
    }

    private void defineGame(GtpGame game) {
        action("clear_board", 0, 0, _ -> game.clear());
        action("play", 2, 2, words -> game.play(words.get(0), words.get(1)));
        verbs.put("genmove", new Verb(1, 1, (words, request) -> game.generate(words.getFirst(), request)));
        verbs.put("reg_genmove", new Verb(1, 1, (words, request) -> game.suggest(words.getFirst(), request)));
        action("undo", 0, 0, _ -> game.undo());
        query("showboard", game::diagram);
        query("final_score", game::finalScore);
        action("time_settings", 3, 3, words -> game.setClocks(words.get(0), words.get(1), words.get(2)));
        action("time_left", 3, 3, words -> game.setClock(words.get(0), words.get(1), words.get(2)));
        action("loadsgf", 1, 2, game::load);
    }

    /** GoGui draws from these a game whose rules it does not know. */
    private void defineGoGuiRules() {
        query("gogui-rules_game_id", () -> "Othello");
        query("gogui-rules_board_size", () -> "8");
        query("gogui-rules_board", () -> boardForGoGui(session.position()));
        // It looks for F5 and pass, in just that case.
        query(
                "gogui-rules_legal_moves",
                () -> session.position().mustPass()
                        ? "pass"
                        : Move.spaced(session.position().legalMoves()).toUpperCase(Locale.ROOT));
        query(
                "gogui-rules_side_to_move",
                () -> session.position().toMove().name().toLowerCase(Locale.ROOT));
        query(
                "gogui-rules_final_result",
                () -> session.position().isOver() ? Diagram.status(session.position()) : "The game is not over.");
        query("gogui-analyze_commands", () -> """
                plist/Legal moves/gogui-rules_legal_moves
                string/Result/gogui-rules_final_result
                string/Hint/hint 3""");
        query("gogui-interrupt", () -> "");
    }

    /** Row 8 comes first, as on a Go board. */
    private static String boardForGoGui(Position position) {
        String cells = position.toString().replace('-', '.');
        return IntStream.rangeClosed(1, 8)
                .mapToObj(n -> cells.substring(64 - 8 * n, 72 - 8 * n))
                .collect(Collectors.joining("\n"));
    }

    private void query(String name, Supplier<String> answer) {
        verbs.put(name, new Verb(0, 0, (_, _) -> answer.get()));
    }

    private void action(String name, int least, int most, Consumer<List<String>> action) {
        verbs.put(name, new Verb(least, most, (words, _) -> {
            action.accept(words);
            return "";
        }));
    }

    private List<String> names() {
        List<String> names = new ArrayList<>(verbs.keySet());
        names.addAll(CommandTable.EXTRAS.names());
        return names;
    }
}
