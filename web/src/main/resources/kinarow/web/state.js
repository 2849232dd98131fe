// The state of the page, and the pure functions that lead from one state to the next. A state is never changed, and is
// what the link holds:
//   position  the rules, and the board or the game (see position.js)
//   at        how many of its moves are shown, or come before the side line; undefined for all
//   side      the moves of a side line that leaves the game there
//   shown     how many moves are shown on the way through the side line; undefined for all
//   perfect   the switch
//   players   the level of each of X and O that the computer plays
//   seed      makes the computer's games differ
// Only the look at a board with no order of moves is not in the link:
//   story     which starter's case is told
//   trial     the user's try at building it: {forwards, moves}, or {forwards, moves, shown} for a given one
import { STANDARD, cellsOf, emptyPosition, orderOf, replayed, varied, withOrder } from "./position.js";

const WHOLE = { at: undefined, side: [], shown: undefined, story: 0, trial: undefined };

const FIRST_STATE = {
  ...WHOLE,
  position: { ...STANDARD.tictactoe, game: "tictactoe" },
  perfect: false,
  players: {},
  seed: 0,
};

/** Shows a position, or a view of one. */
const opened = (state, view) => ({ ...state, ...WHOLE, ...view });

/** The same for one that comes from elsewhere, on which the computer must not move unasked. */
const brought = (state, view) => opened(state, { players: {}, seed: 0, ...view });

/** A new game against the computer goes otherwise than the last. */
function started(state, position) {
  const isPlayed = state.players.X || state.players.O;
  return opened(state, { position, seed: isPlayed ? state.seed + 1 : 0 });
}

const cleared = (state) => started(state, emptyPosition(state.position.game, state.position));

/** Custom starts as a copy of what is on screen. */
function inGame(state, game) {
  if (game !== "custom") return started(state, emptyPosition(game, STANDARD[game]));
  return { ...state, trial: undefined, position: { ...state.position, paste: undefined, game } };
}

function withPlayer(state, player, level) {
  const players = { ...state.players, [player]: level || undefined };
  return { ...state, players, seed: players.X || players.O ? state.seed : 0 };
}

/** Stones are counted from the bottom left. */
function resized({ cells, width, height }, size) {
  const stone = (column, row) => (column < width && row < height ? cells[(height - 1 - row) * width + column] : ".");
  const rowOf = (index) => size.height - 1 - Math.floor(index / size.width);
  return Array.from({ length: size.width * size.height }, (_, index) => stone(index % size.width, rowOf(index))).join("");
}

/** The stones that fit stay, and so do an order and a side line that the rules allow. */
function withRules(state, change) {
  const before = state.position;
  const cells = resized(before, { ...before, ...change });
  const position = withOrder(varied(before, { ...change, cells }), orderOf(before));
  if (!position.played || !before.played) return opened(state, { position });
  const { at, side, shown } = state;
  const { first, moves } = position.played;
  const isLegal = replayed(position, { first, moves: [...moves.slice(0, at), ...side] }).verdict === "reachable";
  return opened(state, isLegal ? { position, at, side, shown } : { position, at });
}

const withCell = (cells, index, symbol) => cells.slice(0, index) + symbol + cells.slice(index + 1);

/** The stones on screen with one cell changed. Their order is then unknown, unless there is only this one. */
function edited(state, scene, index, name, symbol) {
  const position = varied(state.position, { cells: withCell(scene.cells, index, symbol) });
  const isFirst = symbol !== "." && !/[XO]/.test(scene.cells);
  return opened(state, { position: isFirst ? withOrder(position, { first: symbol, moves: [name] }) : position });
}

/** So many moves of the game itself. */
const inGameAt = (state, scene, at) => opened(state, { at: at < scene.line.length ? Math.max(0, at) : undefined });

/** So many moves on the way that is shown, which is through the side line if there is one. */
function shownTo(state, scene, count) {
  if (!scene.side.length) return inGameAt(state, scene, count);
  return { ...state, shown: count < scene.path.length ? Math.max(0, count) : undefined };
}

/** The side line takes the place of the rest of the game. */
function withSideAsGame(state, scene) {
  const played = { first: scene.result.first, moves: scene.path };
  const cells = cellsOf(replayed(state.position, played).board);
  return opened(state, { position: varied(state.position, { cells, played }), at: state.shown });
}

/** Before the end of the game, a move is the next on the way that is shown, the game's own, or else a side line. */
function movedAside(state, scene, name) {
  const moves = [...scene.moves, name];
  if (scene.path[scene.moves.length] === name) return shownTo(state, scene, moves.length);
  const at = moves.findIndex((move, index) => move !== scene.line[index]);
  return at < 0 ? inGameAt(state, scene, moves.length) : opened(state, { at, side: moves.slice(at) });
}

/** The player to move takes an empty cell. */
function moved(state, scene, index, name) {
  if (!scene.isWhole) return movedAside(state, scene, name);
  const { position } = state;
  const before = /[XO]/.test(position.cells) ? orderOf(position) : { moves: [], first: scene.toMove };
  const next = varied(position, { cells: withCell(position.cells, index, scene.toMove) });
  const ordered = withOrder(next, before && { ...before, moves: [...before.moves, name] });
  // With no order, equal numbers of stones would be taken to mean that X started, and X would move twice.
  const mustNameStarter = !ordered.played && position.first === "either" && scene.result.first === "O";
  return opened(state, { position: mustNameStarter ? { ...ordered, first: "o" } : ordered });
}

export {
  FIRST_STATE,
  brought,
  cleared,
  edited,
  inGame,
  inGameAt,
  moved,
  opened,
  shownTo,
  withPlayer,
  withRules,
  withSideAsGame,
};
