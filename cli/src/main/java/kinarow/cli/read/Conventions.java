package kinarow.cli.read;

import kinarow.Size;
import kinarow.text.MoveReader;
import kinarow.text.Symbols;
import org.jspecify.annotations.Nullable;

/**
 * What a file's records have in common, which no one of them can say.
 *
 * @param size the size of the file's one game; null if it is not known, or sizes may vary
 * @param empties how the file writes an empty cell; null if no board has one
 * @param base where the numbers of its move lists start
 */
public record Conventions(@Nullable Size size, @Nullable Empties empties, MoveReader.Base base) {
    public enum Empties {
        ZERO,
        MARK,
        BLANK;

        static Empties of(Symbols symbols) {
            return symbols.empty().isEmpty() ? BLANK : symbols.empty().equals("0") ? ZERO : MARK;
        }
    }

    /** Whether a line of spaces or separators alone is a board. */
    public boolean hasBlankBoards() {
        return empties == null || empties == Empties.BLANK;
    }
}
