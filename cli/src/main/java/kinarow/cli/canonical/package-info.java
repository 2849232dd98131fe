/** The one place that works on a file's bytes, for speed alone. Without it every result is the same. */
@NullMarked
package kinarow.cli.canonical;

import org.jspecify.annotations.NullMarked;
