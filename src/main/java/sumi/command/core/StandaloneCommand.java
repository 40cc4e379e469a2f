package sumi.command.core;

import sumi.render.Reply;

/**
 * A command that needs no game, and so serves as a subcommand as well as in every front end.
 *
 * <p>Its class carries picocli's annotations for its name, arguments and help, and is made afresh for each request.
 * It does not declare {@code --json}, {@code --help}, {@code --threads}, {@code --seed} or {@code --kernel}, which are
 * added to it.
 */
public interface StandaloneCommand extends TableCommand {
    /**
     * Does the work and prints nothing. Once stopped, it soon returns the best it has or throws {@link
     * java.util.concurrent.CancellationException}.
     */
    Reply run(CommandContext context);

    @Override
    default boolean takesJson() {
        return true;
    }
}
