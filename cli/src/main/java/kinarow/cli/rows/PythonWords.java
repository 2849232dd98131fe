package kinarow.cli.rows;

import java.io.IOException;
import java.io.PushbackReader;
import java.io.Reader;

/** Text in which Python's True, False and None are JSON's words, which are just as long. Strings stay as they are. */
final class PythonWords extends Reader {
    private static final char NO_QUOTE = 0;

    private final PushbackReader text;
    private char quote = NO_QUOTE;
    private boolean isEscaped;

    /** What is still to be written of the current word. */
    private String word = "";

    PythonWords(Reader text) {
        this.text = new PushbackReader(text);
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        int count = text.read(buffer, offset, length);
        for (int at = offset; at < offset + count; at++) {
            char c = buffer[at];
            if (quote != NO_QUOTE) {
                quote = c == quote && !isEscaped ? NO_QUOTE : quote;
                isEscaped = c == '\\' && !isEscaped;
            } else if (c == '"' || c == '\'') {
                quote = c;
            } else if (c == 'T' || c == 'F') {
                buffer[at] = Character.toLowerCase(c);
            } else if (!word.isEmpty()) {
                buffer[at] = c == "None".charAt(4 - word.length()) ? word.charAt(0) : '?';
                word = word.substring(1);
            } else if (c == 'N' && (at + 1 < offset + count ? buffer[at + 1] : peek()) == 'o') {
                buffer[at] = 'n';
                word = "ull";
            }
        }
        return count;
    }

    private int peek() throws IOException {
        int next = text.read();
        if (next >= 0) {
            text.unread(next);
        }
        return next;
    }

    @Override
    public void close() throws IOException {
        text.close();
    }
}
