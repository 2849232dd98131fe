/** Many games between two players: which is stronger? */
@NullMarked
package kinarow.cli.grade.match;

import org.jspecify.annotations.NullMarked;
