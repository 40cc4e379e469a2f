/** The board, with its scores, previews and overlays. */
@API(status = API.Status.INTERNAL)
@NullMarked
package sumi.gui.board;

import org.apiguardian.api.API;
import org.jspecify.annotations.NullMarked;
