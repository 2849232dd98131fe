import type { Cell, CellSymbol, Play, Player } from "kinarow";

/** Who wins with perfect play. It is "undecided" if the call used up the play's `maxSteps`. */
export type Value = Player | "draw" | "undecided";

/**
 * A score is the mover's: 0 for a draw, otherwise (cells + 2 - the number of the winning move) / 2, rounded down, and
 * negative for a loss. Each score, and `endsIn`, is exact or absent.
 */
export interface Solution {
  value: Value;
  score?: number;
  /** The value after each legal move. */
  moveValues: Record<Cell, Value>;
  /** The score of each legal move, for the player who makes it. */
  moveScores: Record<Cell, number>;
  /** The moves with the highest score, nearest the centre first. If they have no score, a better one may exist. */
  best: Cell[];
  /** The moves by both players up to and including the winning one. */
  endsIn?: number;
  /** For a win that was proved by threats, one way in which it can go. */
  continuation?: Cell[];
}

export interface JudgedMove {
  move: Cell;
  player: Player;
  /** The value after the move. */
  value: Value;
  blunder?: true;
  /** It keeps the value, but passes up a quicker win within 8 moves, or needlessly loses within 8. */
  inaccuracy?: true;
  /** The steps ran out before it was judged in full. It may have a fault, or more better moves, than is said. */
  undecided?: true;
  /** For a fault, the moves that would have been none. */
  better?: Cell[];
  /** Where the move loses and the value before it is undecided: a move after which no forced win is found. */
  defence?: Cell;
}

export type Level = "random" | "easy" | "medium" | "hard" | "perfect";

/** Each call is synchronous. */
export interface Solver {
  solve(play: Play<CellSymbol>): Solution;
  /** Judges each move since start or resume. */
  review(play: Play<CellSymbol>): JudgedMove[];
  /**
   * The move of a player of this level. It throws a RangeError if the game is over. `random` is like `Math.random`,
   * which is the default; the same numbers give the same move.
   */
  reply(play: Play<CellSymbol>, level: Level, random?: () => number): Cell;
}

/** Rejects where WebAssembly lacks garbage collection or exnref, as in Node 20, 22.17 and 24.14. */
export function loadSolver(): Promise<Solver>;
