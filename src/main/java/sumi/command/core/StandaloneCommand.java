package sumi.command.core;

import sumi.render.Reply;

/** A command that needs neither a game nor an engine. It is given {@code --threads}, {@code --seed} and {@code --kernel}. */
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
