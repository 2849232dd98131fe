/** What every command shares: the terminal, failures, progress and saving files. */
@NullMarked
package kinarow.cli.io;

import org.jspecify.annotations.NullMarked;
