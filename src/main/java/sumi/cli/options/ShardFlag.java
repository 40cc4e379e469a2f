package sumi.cli.options;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sumi.io.Shard;

/** The {@code --shard} option of a command that works through a file. */
public final class ShardFlag {
    @Option(
            names = "--shard",
            paramLabel = "K/N",
            description = "Do only records K, K+N, K+2N and so on, for K from 1 to N.")
    private @Nullable String text;

    public Shard shard() {
        return text == null ? Shard.WHOLE : Shard.parse(text);
    }
}
