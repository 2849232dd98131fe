/** Whatever can answer a position with a move: a level, or a program behind its convention. And a game between two. */
@NullMarked
package kinarow.cli.grade.player;

import org.jspecify.annotations.NullMarked;
