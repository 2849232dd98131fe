/** Judges every board in a file, on all cores, and reports in input order. */
@NullMarked
package kinarow.cli.audit;

import org.jspecify.annotations.NullMarked;
