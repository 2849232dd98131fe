export type Player = "X" | "O";

/** A column's letters and a row counted from the bottom, such as "b2". */
export type Cell = string;

export type CellSymbol = string | number | null | undefined;

/** Text in any notation, or an array of cells, of row strings, or of rows of cells, the top row first. */
export type Board = string | ArrayLike<CellSymbol> | ReadonlyArray<ArrayLike<CellSymbol>>;

export type Moves = string | ArrayLike<string | number | readonly [number, number]>;

export type Rule =
  | "turn-count"
  | "floating-stone"
  | "both-won"
  | "moved-after-win"
  | "no-final-move"
  | "no-move-order"
  | "stone-changed"
  | "not-one-move";

export interface Options {
  game?: "tictactoe" | "connect4" | "gomoku";
  /** Width and height, such as "7x6". */
  size?: string;
  k?: number;
  gravity?: boolean;
  exact?: boolean;
  first?: "x" | "o" | "either";
  /** X, O and empty, such as "R,Y,.". */
  symbols?: string;
  order?: "rows" | "rows-up" | "columns" | "columns-up";
  /** Whether X's symbol stands for the player to move. */
  relative?: boolean;
  /** For replay: the number of the first column or cell. */
  base?: 0 | 1;
  /** For check: an earlier board that play must have led on from. */
  after?: Board;
  maxSteps?: number;
}

export interface Reachable {
  verdict: "reachable";
  board: string;
  first: Player;
  status: "ongoing" | "won" | "draw";
  toMove?: Player;
  winner?: Player;
  winningCells?: Cell[];
  moves: Cell[];
  /** Under gravity, up to 9 columns: the moves as digits from 1. */
  columns?: string;
}

export interface Refutation {
  first: Player;
  direction: "forwards" | "backwards";
  /** Every position that play can reach, as the heights of the columns. */
  positions: number[][];
}

export interface Violation {
  rule: Rule;
  message: string;
  cells: Cell[];
  refutations?: Refutation[];
}

export interface Unreachable {
  verdict: "unreachable";
  board: string;
  violations: Violation[];
  /** From checkMove: the cells that were probably misread, and the move that was then made. */
  nearest?: { move?: Cell; cells: Cell[] }[];
}

export interface Undecided {
  verdict: "undecided";
  board: string;
  steps: number;
}

export interface Illegal {
  verdict: "illegal";
  /** The board before the illegal move. */
  board: string;
  moveNumber: number;
  move: Cell;
  message: string;
}

export interface Malformed {
  verdict: "malformed";
  message: string;
}

export type Verdict = Reachable | Unreachable | Undecided | Malformed;

/** Could legal play have produced this board? */
export function check(board: Board, options?: Options): Verdict;

/** Is this board exactly one legal move after the earlier one? */
export function checkMove(earlier: Board, board: Board, options?: Options): Verdict;

/** Plays a list of moves, or names its first illegal one. */
export function replay(moves: Moves, options?: Options): Reachable | Illegal | Malformed;

/** LeetCode 794. */
export function validTicTacToe(rows: readonly string[]): boolean;
