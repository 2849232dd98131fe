/** The commands and their options. */
@NullMarked
package kinarow.cli;

import org.jspecify.annotations.NullMarked;
