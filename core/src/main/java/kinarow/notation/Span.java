package kinarow.notation;

import java.util.ArrayList;
import java.util.List;

/** A stretch of the input. Whatever rewrites the input keeps its length, so that an offset is always a place in it. */
record Span(String text, int from, int to) {
    static final int MOST_PARTS = 1000;

    static Span of(String text) {
        return new Span(text, 0, text.length());
    }

    int length() {
        return to - from;
    }

    /** The character at an index from the start, or 0 outside the span. */
    char charAt(int index) {
        return index >= 0 && index < length() ? text.charAt(from + index) : 0;
    }

    Span slice(int start, int end) {
        return new Span(text, from + start, from + end);
    }

    Span after(int count) {
        return slice(Math.min(count, length()), length());
    }

    Span trimmed() {
        return isBlank() ? slice(0, 0) : slice(indent(), length() - trailingSpaces());
    }

    boolean isBlank() {
        return indent() == length();
    }

    int indent() {
        int count = 0;
        while (isSpace(charAt(count))) {
            count++;
        }
        return count;
    }

    int trailingSpaces() {
        int count = 0;
        while (isSpace(charAt(length() - 1 - count))) {
            count++;
        }
        return count;
    }

    boolean startsWith(String start) {
        return start.length() <= length() && text.startsWith(start, from);
    }

    boolean readsAs(Span other) {
        return length() == other.length()
                && (length() == 1
                        ? charAt(0) == other.charAt(0)
                        : text.regionMatches(from, other.text, other.from, length()));
    }

    /** The same stretch of a rewritten input. */
    Span in(String rewritten) {
        return new Span(rewritten, from, to);
    }

    /** The index of the next such character, or the length if there is none. */
    int find(char c, int start) {
        int at = start;
        while (at < length() && text.charAt(from + at) != c) {
            at++;
        }
        return at;
    }

    boolean has(char c) {
        return find(c, 0) < length();
    }

    /** The parts between separators; one more than {@link #MOST_PARTS} of them at most. */
    List<Span> split(String... separators) {
        List<Span> parts = new ArrayList<>();
        int start = 0;
        for (int at = 0; at < length() && parts.size() < Span.MOST_PARTS; at++) {
            for (String separator : separators) {
                if (at >= start && at + separator.length() <= length() && text.startsWith(separator, from + at)) {
                    parts.add(slice(start, at));
                    start = at + separator.length();
                }
            }
        }
        parts.add(after(start));
        return parts;
    }

    static boolean anyHas(List<Span> spans, char c) {
        for (Span span : spans) {
            if (span.has(c)) {
                return true;
            }
        }
        return false;
    }

    static boolean isSpace(char c) {
        return c == ' ' || c == '\t' || c == '\n' || c == '\r';
    }

    @Override
    public String toString() {
        return text.substring(from, to);
    }
}
