/** Makes boards to put through the checker: all of a game, or a sample. */
@NullMarked
package kinarow.cli.survey;

import org.jspecify.annotations.NullMarked;
