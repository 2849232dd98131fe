package kinarow.solve;

/** What a search needs to know of a game. */
public record Rules(int width, int height, int k, boolean gravity, boolean exact) {
    int cells() {
        return width * height;
    }
}
