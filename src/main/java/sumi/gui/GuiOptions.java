package sumi.gui;

import java.nio.file.Path;
import java.util.Optional;
import sumi.protocol.Pace;

/**
 * How the window starts.
 *
 * @param guest an engine to use instead of Sumi
 * @param file of games, to open
 */
public record GuiOptions(HostedEngine sumi, Optional<HostedEngine> guest, Pace pace, Optional<Path> file) {}
