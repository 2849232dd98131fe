// A position's form in the address.
import { core } from "./jobs.js";
import { replay } from "./kinarow.js";
import { STANDARD, canonical, gameOf, optionsOf, rulesOf, standardGameOf } from "./position.js";

/** Returns {width, height, cells}, or throws with the reader's message. */
function readBoard(text, { width, height }) {
  const board = JSON.parse(core.read(text, width, height));
  if (board.message) throw new Error(board.message);
  return board;
}

/** The position with the moves of a link, which must lead to its board if it has one too. */
function withMoves(position, text, hasBoard) {
  const { board, moves, moveNumber, message } = replay(text, optionsOf(position));
  if (message) throw new Error(`in the address, ${moveNumber ? `move ${moveNumber} is illegal: ` : ""}${message}`);
  if (hasBoard && board !== canonical(position)) throw new Error("in the address, the moves do not lead to the board");
  return { ...position, moves, cells: board.replaceAll("/", "") };
}

function toAddress(position) {
  const { game, moves } = position;
  const custom = game === "custom";
  return "#" + [
    (game !== "tictactoe" || moves) && `game=${game}`,
    (custom || (moves && standardGameOf(position) !== game)) && `size=${position.width}x${position.height}&k=${position.k}`,
    custom && position.gravity && "gravity=1",
    position.exact && "exact=1",
    position.first !== "x" && `first=${position.first}`,
    moves ? `moves=${moves}` : `board=${canonical(position)}`,
    // Auto-linkers cut dots off the end of an address.
    !moves && position.cells.endsWith(".") && "v=1",
  ].filter(Boolean).join("&");
}

/** The keys mean what the command line's options do. Throws if the address holds no position. */
function fromAddress(hash) {
  const keys = new URLSearchParams(hash.slice(1));
  const value = (key, pattern, expected) => {
    const text = keys.get(key)?.toLowerCase();
    if (text !== undefined && !pattern.test(text)) throw new Error(`in the address, ${key} must be ${expected}`);
    return text;
  };
  const named = value("game", /^(tictactoe|connect4|gomoku|custom)$/, "tictactoe, connect4, gomoku or custom");
  const first = value("first", /^(x|o|either)$/, "x, o or either") ?? "x";
  const size = value("size", /^(100|[1-9]\d?)x(100|[1-9]\d?)$/, "from 1x1 to 100x100")?.split("x").map(Number);
  const k = value("k", /^[1-9]\d{0,2}$/, "a number from 1 to 999");
  const isOn = (key) => ["", "1", "true"].includes(value(key, /^(|0|1|true|false)$/, "1 or 0"));

  const [width, height] = size ?? [(STANDARD[named] ?? STANDARD.tictactoe).width, (STANDARD[named] ?? STANDARD.tictactoe).height];
  const board = keys.has("board")
    ? readBoard(keys.get("board"), { width, height })
    : { width, height, cells: ".".repeat(width * height) };
  const resized = board.width !== width || board.height !== height;
  if (resized && (size || named === "tictactoe" || named === "connect4")) {
    throw new Error(`the board is ${board.width}x${board.height}, but the game is ${width}x${height}`);
  }
  // A link with no board, or to a small Gomoku board, has always taken k from its game, whatever its size.
  const usualK = STANDARD[named]?.k ?? (keys.has("board") ? 0 : STANDARD.tictactoe.k);
  const options = { game: Object.hasOwn(STANDARD, named) && named, size: `${board.width}x${board.height}`, k: Number(k ?? usualK) || false };
  if (!options.k && !standardGameOf(board)) throw new Error(`a ${options.size} board is of no standard game; add k to the address, as in &k=4`);
  const position = { ...rulesOf({ ...options, first, gravity: isOn("gravity"), exact: isOn("exact") }), ...board };
  // Gomoku has any size, but only a link that names it means it.
  const isNamed = named === "gomoku" || (named !== "custom" && gameOf(position) === standardGameOf(board));
  const game = isNamed ? gameOf(position) : "custom";
  return keys.get("moves") ? withMoves({ ...position, game }, keys.get("moves"), keys.has("board")) : { ...position, game };
}

export { fromAddress, toAddress };
