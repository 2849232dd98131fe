/** Games, boards and verdicts. Start at {@link kinarow.Game}. */
@NullMarked
package kinarow;

import org.jspecify.annotations.NullMarked;
