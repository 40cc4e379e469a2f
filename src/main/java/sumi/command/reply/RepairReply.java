package sumi.command.reply;

import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sumi.game.Game;
import sumi.game.GameInfo;
import sumi.game.Result;
import sumi.game.WrittenGame;
import sumi.game.format.pgn.PgnResult;
import sumi.render.JsonLine;
import sumi.render.Reply;
import sumi.render.Style;
import sumi.repair.Correction;
import sumi.repair.RepairedGame;

/** The games that one scoresheet may stand for, likeliest first. */
public record RepairReply(long number, WrittenGame sheet, List<RepairedGame> candidates) implements Reply {
    /** Even, so that the usual terminals break a transcript between two moves. */
    private static final String INDENT = "    ";

    private static final int CHANGED = 214;

    @Override
    public void writeJson(JsonLine json) {
        String fault = sheet.replay().fault();
        json.put("game", number)
                .put("fault", fault.isEmpty() ? null : fault)
                .putObjects(
                        "candidates",
                        candidates,
                        (candidate, item) -> item.put(
                                        "transcript", candidate.game().transcript())
                                .putObjects("changes", candidate.corrections(), RepairReply::writeChange)
                                .putDecimal("probability", candidate.probability(), 4)
                                .put("result", count(candidate.game()).orElse(null)));
    }

    @Override
    public void draw(PrintWriter out, Style style) {
        Style.wrap(title(), style.width()).forEach(line -> out.println(style.bold(line)));
        Style.wrap(diagnosis(), style.width()).forEach(out::println);
        for (int index = 0; index < candidates.size(); index++) {
            RepairedGame candidate = candidates.get(index);
            String text = candidate.describeProbability() + ", "
                    + count(candidate.game()).orElse("unfinished") + ": " + candidate.describe();
            List<String> lines = Style.wrap(text, style.width() - INDENT.length());
            out.println(style.bold(String.format(Locale.ROOT, "%2d. ", index + 1)) + String.join("\n" + INDENT, lines));
            out.println(INDENT + transcript(candidate, style));
        }
        out.println();
    }

    private static void writeChange(Correction correction, JsonLine json) {
        json.put("number", correction.number());
        switch (correction) {
            case Correction.Miswritten slip ->
                putChange(json, slip.written().isLegible() ? "miswritten" : "illegible", slip.written(), slip.played());
            case Correction.LeftOut slip -> putChange(json, "left-out", null, slip.played());
            case Correction.Swapped slip ->
                putChange(json.put("with", slip.laterNumber()), "swapped", slip.later(), slip.played());
            case Correction.Extra slip -> putChange(json, "extra", slip.written(), null);
            case Correction.Mirrored _ -> putChange(json, "mirrored", null, null);
        }
    }

    private static void putChange(JsonLine json, String kind, @Nullable Object written, @Nullable Object played) {
        json.put("kind", kind)
                .put("written", written == null ? null : written.toString())
                .put("played", played == null ? null : played.toString());
    }

    private String title() {
        GameInfo info = sheet.info();
        String result = info.result() == null ? "" : ", " + PgnResult.format(info.result());
        return "Game " + number + info.label().map(label -> ": " + label).orElse("") + result;
    }

    private String diagnosis() {
        WrittenGame.Replay replay = sheet.replay();
        if (!replay.rest().isEmpty()) {
            return "It breaks down at " + replay.fault() + ".";
        }
        Optional<Result> counted = Result.onBoard(replay.game().position());
        Result written = sheet.info().result();
        if (counted.isEmpty()) {
            return "Every move is legal, but the game is not over.";
        }
        return written == null || written.ending() != Result.Ending.COUNT || written.equals(counted.get())
                ? "Every move is legal."
                : "Every move is legal, but they end " + PgnResult.format(counted.get()) + ".";
    }

    /** On one line, so that it can be copied, with the changed moves in colour. */
    private static String transcript(RepairedGame candidate, Style style) {
        Set<Integer> changed = candidate.corrections().stream()
                .flatMap(correction -> switch (correction) {
                    case Correction.Swapped swap -> Stream.of(swap.number(), swap.laterNumber());
                    case Correction.Extra _, Correction.Mirrored _ -> Stream.empty();
                    case Correction.Miswritten _, Correction.LeftOut _ -> Stream.of(correction.number());
                })
                .collect(Collectors.toSet());
        String moves = candidate.game().transcript();
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < moves.length(); at += 2) {
            String move = moves.substring(at, at + 2);
            text.append(changed.contains(at / 2 + 1) ? style.paint(move, CHANGED) : move);
        }
        return text.toString();
    }

    private static Optional<String> count(Game game) {
        return Result.onBoard(game.position()).map(PgnResult::format);
    }
}
