package kinarow.text;

/** A piece of one line of the input, with the place where it starts. */
record Token(String text, int line, int column) {
    static final Token START = new Token("", 1, 1);

    Token slice(int from, int to) {
        return new Token(text.substring(from, to), line, column + from);
    }

    Token with(String other) {
        return new Token(other, line, column);
    }

    int length() {
        return text.length();
    }

    boolean isBlank() {
        return leadingSpaces() == length();
    }

    int leadingSpaces() {
        int count = 0;
        while (count < length() && isSpace(text.charAt(count))) {
            count++;
        }
        return count;
    }

    int trailingSpaces() {
        int count = 0;
        while (count < length() && isSpace(text.charAt(length() - 1 - count))) {
            count++;
        }
        return count;
    }

    Token trimmed() {
        return isBlank() ? slice(0, 0) : slice(leadingSpaces(), length() - trailingSpaces());
    }

    static boolean isSpace(char c) {
        return c == ' ' || c == '\t';
    }
}
