/** The exam of the functions in CS50 AI's {@code tictactoe.py}: does each do what the course specifies? */
@NullMarked
package kinarow.cli.grade.course;

import org.jspecify.annotations.NullMarked;
