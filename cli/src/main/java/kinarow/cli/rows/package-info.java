/** Cuts a file's text into rows of fields. It knows nothing of headers, titles or which field is the record. */
@NullMarked
package kinarow.cli.rows;

import org.jspecify.annotations.NullMarked;
