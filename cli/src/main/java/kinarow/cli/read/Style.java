package kinarow.cli.read;

import kinarow.Size;
import kinarow.text.Symbols;
import org.jspecify.annotations.Nullable;

/**
 * What a file's boards have in common, which no one of them can say.
 *
 * @param size the size of the file's one game; null if it is not known, or sizes may vary
 * @param empties how the file writes an empty cell; null if no board has one
 */
public record Style(@Nullable Size size, @Nullable Empties empties) {
    public static final Style OPEN = new Style(null, null);

    public enum Empties {
        ZERO,
        MARK,
        BLANK;

        static Empties of(Symbols symbols) {
            return symbols.empty().isEmpty() ? BLANK : symbols.empty().equals("0") ? ZERO : MARK;
        }
    }

    /** Whether a line of spaces or separators alone is a board. */
    boolean hasBlankBoards() {
        return empties == null || empties == Empties.BLANK;
    }
}
