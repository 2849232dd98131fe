package kinarow;

import org.jspecify.annotations.Nullable;

/** How many columns and rows a board has. */
public record Size(int width, int height) {
    public Size {
        Board.requireSize(width, height);
    }

    public int cells() {
        return width * height;
    }

    // A record's own two are linked at first use, which costs a tenth of a short run.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Size size && width == size.width && height == size.height;
    }

    @Override
    public int hashCode() {
        return width * (Board.MAX_SIDE + 1) + height;
    }

    /** As in {@code 7x6}. */
    @Override
    public String toString() {
        return width + "x" + height;
    }
}
