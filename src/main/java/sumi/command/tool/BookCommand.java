package sumi.command.tool;

import picocli.CommandLine.Command;
import sumi.render.Reply;

@Command(
        name = "book",
        description = "Study, build and convert opening books. Alone, it is 'book show'.",
        subcommands = {
            BookQueries.ShowPosition.class,
            BookQueries.ExportRepertoire.class,
            BookQueries.Export.class,
            BookEdits.Build.class,
            BookEdits.Add.class,
            BookEdits.Merge.class,
            BookEdits.Convert.class,
            BookQueries.Verify.class,
            BookQueries.Measure.class
        })
public final class BookCommand implements Tool {
    @Override
    public Reply run(ToolContext context) {
        return new BookQueries.ShowPosition().run(context);
    }
}
