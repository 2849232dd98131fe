/** Runs someone's validator and diagnoses its mistakes. */
@NullMarked
package kinarow.cli.grade;

import org.jspecify.annotations.NullMarked;
