/** Turns a file into records, by a {@link kinarow.cli.read.Layout} that has already been found. It decides nothing. */
@NullMarked
package kinarow.cli.read;

import org.jspecify.annotations.NullMarked;
