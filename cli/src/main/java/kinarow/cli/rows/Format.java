package kinarow.cli.rows;

import java.io.IOException;

/** A way to cut text into rows. */
public interface Format {
    /** In words, for the report. */
    String name();

    /** Hands each row to {@link Text#add}, in order. */
    void cut(Text text) throws IOException;
}
