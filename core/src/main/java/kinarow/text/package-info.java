/** Text in and out: the one board reader, and verdicts as JSON, grids and SVG. */
@NullMarked
package kinarow.text;

import org.jspecify.annotations.NullMarked;
