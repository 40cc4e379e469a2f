package sumi.game.format;

import java.nio.charset.Charset;

/**
 * Where a game stands in its file, in bytes.
 *
 * @param format {@link GameFormat#TRANSCRIPT} for every shape that is not GGF, SGF or PGN
 */
public record GameSpan(long start, long end, GameFormat format, Charset charset) {}
