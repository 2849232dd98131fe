import type { Cell, CellSymbol, Play, Player } from "kinarow";

/** Who wins with perfect play. It is "undecided" if a search used up the play's `maxSteps`. */
export type Value = Player | "draw" | "undecided";

export interface Solution {
  value: Value;
  /** The value after each legal move. */
  moveValues: Record<Cell, Value>;
  /** The moves that keep the value, less those that are shown to win later or lose sooner than another. */
  best: Cell[];
  /** The moves by both players up to and including the winning one, if that is at most 8. */
  endsIn?: number;
}

export interface JudgedMove {
  move: Cell;
  player: Player;
  /** The value after the move. */
  value: Value;
  blunder?: true;
  inaccuracy?: true;
  /** With either of those, the best moves of the board that it was played on. */
  better?: Cell[];
}

/** Both are synchronous, and throw a RangeError for a board of over 64 cells. */
export interface Solver {
  solve(play: Play<CellSymbol>): Solution;
  /** Judges each move since start or resume. */
  review(play: Play<CellSymbol>): JudgedMove[];
}

/** Rejects where WebAssembly has no garbage collection, as before Node 22. */
export function loadSolver(): Promise<Solver>;
