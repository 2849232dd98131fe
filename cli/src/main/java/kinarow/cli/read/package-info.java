/** Finds the boards in a file. The core reads each one. */
@NullMarked
package kinarow.cli.read;

import org.jspecify.annotations.NullMarked;
