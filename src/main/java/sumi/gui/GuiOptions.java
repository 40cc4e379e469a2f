package sumi.gui;

import java.nio.file.Path;
import java.util.Optional;
import sumi.engine.EngineOptions;
import sumi.io.LogFile;
import sumi.practice.OpeningSource;
import sumi.session.SearchSettings;

/**
 * How the window starts.
 *
 * @param guest the command of an engine to use instead of Sumi
 * @param file of games, to open
 * @param database instead of the user's own
 * @param log gets the lines to and from a guest
 */
public record GuiOptions(
        EngineOptions engine,
        SearchSettings settings,
        OpeningSource openings,
        Optional<String> guest,
        Optional<Path> file,
        Optional<Path> database,
        LogFile log) {}
