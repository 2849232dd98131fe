/** Cuts bytes into lines, fields and cells, as quickly as it can. It knows nothing of a file's layout. */
@NullMarked
package kinarow.cli.scan;

import org.jspecify.annotations.NullMarked;
