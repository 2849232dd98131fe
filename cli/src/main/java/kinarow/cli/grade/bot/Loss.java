package kinarow.cli.grade.bot;

import kinarow.Play;
import kinarow.Player;

/**
 * A game that a bot loses.
 *
 * @param end the position after the last legal move
 * @param cause the move that lost it, as a sentence; empty if it was lost from the start
 */
record Loss(Player side, Play end, String cause) {}
