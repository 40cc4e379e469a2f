package sumi.render;

import java.io.PrintWriter;

/** A word for a person at a terminal, which a script is spared. */
public record Remark(String text) implements Reply {
    public Remark {
        text = TerminalText.printable(text);
    }

    @Override
    public void writeJson(JsonLine json) {
        json.put("remark", text);
    }

    @Override
    public void draw(PrintWriter out, Style style) {
        Style.wrap(text, style.width()).forEach(out::println);
    }
}
