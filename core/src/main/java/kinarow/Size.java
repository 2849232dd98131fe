package kinarow;

/** How many columns and rows a board has. */
public record Size(int width, int height) {
    public Size {
        Board.requireSize(width, height);
    }

    public int cells() {
        return width * height;
    }

    /** As in {@code 7x6}. */
    @Override
    public String toString() {
        return width + "x" + height;
    }
}
