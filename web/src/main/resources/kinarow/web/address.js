// A view's form in the address. A view is a state's {position, at, side, shown, perfect, players, seed}.
import { core } from "./jobs.js";
import { replay } from "./kinarow.js";
import {
  STANDARD,
  canonical,
  cellsOf,
  gameOf,
  optionsOf,
  orderOf,
  replayed,
  rulesOf,
  standardGameOf,
  withOrder,
} from "./position.js";
import { LEVELS } from "./solver.js";

/** Returns {width, height, cells}, or throws with the reader's message. */
function readBoard(text, { width, height }) {
  const board = JSON.parse(core.read(text, width, height));
  if (board.message) throw new Error(board.message);
  return board;
}

function requireLegal({ moveNumber, message }) {
  if (message) throw new Error(`in the address, ${moveNumber ? `move ${moveNumber} is illegal: ` : ""}${message}`);
}

/** The position with the moves of a link, which must lead to its board if it has one too. */
function withMoves(position, text, hasBoard) {
  const namesStarter = /^[XO]:/i.test(text);
  const result = replay(text, optionsOf(namesStarter ? { ...position, first: "either" } : position));
  requireLegal(result);
  const { board, moves, first } = result;
  if (hasBoard && board !== canonical(position)) throw new Error("in the address, the moves do not lead to the board");
  const ordered = withOrder({ ...position, cells: cellsOf(board) }, { moves, first });
  if (!orderOf(ordered)) requireLegal(replay(text, optionsOf(position)));
  return ordered;
}

function toAddress({ position, at, side, shown, perfect, players, seed }) {
  const { game } = position;
  const played = orderOf(position);
  const custom = game === "custom";
  const hasOwnSize = custom || (played && standardGameOf(position) !== game);
  const starter = played && played.first !== (position.first === "o" ? "O" : "X") ? `${played.first}:` : "";
  const keys = [
    (game !== "tictactoe" || played) && `game=${game}`,
    hasOwnSize && `size=${position.width}x${position.height}&k=${position.k}`,
    custom && position.gravity && "gravity=1",
    position.exact && "exact=1",
    position.first !== "x" && `first=${position.first}`,
    played ? `moves=${starter}${played.moves}` : `board=${canonical(position)}`,
    at !== undefined && `at=${at}`,
    side.length && `side=${side}`,
    shown !== undefined && `shown=${shown}`,
    players.X && `x=${players.X}`,
    players.O && `o=${players.O}`,
    seed && `seed=${seed}`,
    perfect && "perfect=1",
  ];
  // Auto-linkers cut dots off the end of an address.
  return `#${keys.filter(Boolean).join("&")}`.replace(/\.$/, ".&v=1");
}

/** The keys of an address, each checked against its pattern. */
class Keys extends URLSearchParams {
  matching(key, pattern, expected) {
    const text = this.get(key)?.toLowerCase();
    if (text !== undefined && !pattern.test(text)) throw new Error(`in the address, ${key} must be ${expected}`);
    return text;
  }

  /** Undefined from the limit on. */
  countBelow(key, limit) {
    const count = Number(this.matching(key, /^\d{1,5}$/, "a number of moves") ?? Infinity);
    return count < limit ? count : undefined;
  }

  level(key) {
    const level = this.matching(key, new RegExp(`^(person|${LEVELS.join("|")})$`), `person, ${LEVELS.join(", ")}`);
    return level === "person" ? undefined : level;
  }

  isOn(key) {
    return ["", "1", "true"].includes(this.matching(key, /^(|0|1|true|false)$/, "1 or 0"));
  }
}

/** The keys mean what the command line's options do. */
function positionOf(keys) {
  const named = keys.matching("game", /^(tictactoe|connect4|gomoku|custom)$/, "tictactoe, connect4, gomoku or custom");
  const first = keys.matching("first", /^(x|o|either)$/, "x, o or either") ?? "x";
  const size = keys
    .matching("size", /^(100|[1-9]\d?)x(100|[1-9]\d?)$/, "from 1x1 to 100x100")
    ?.split("x")
    .map(Number);
  const k = keys.matching("k", /^[1-9]\d{0,2}$/, "a number from 1 to 999");

  const usual = STANDARD[named] ?? STANDARD.tictactoe;
  const [width, height] = size ?? [usual.width, usual.height];
  const board = keys.has("board")
    ? readBoard(keys.get("board"), { width, height })
    : { width, height, cells: ".".repeat(width * height) };
  const resized = board.width !== width || board.height !== height;
  if (resized && (size || named === "tictactoe" || named === "connect4")) {
    throw new Error(`the board is ${board.width}x${board.height}, but the game is ${width}x${height}`);
  }
  // A link with no board, or to a small Gomoku board, takes k from its game, whatever its size.
  const usualK = STANDARD[named]?.k ?? (keys.has("board") ? 0 : STANDARD.tictactoe.k);
  const options = {
    game: Object.hasOwn(STANDARD, named) && named,
    size: `${board.width}x${board.height}`,
    k: Number(k ?? usualK) || false,
  };
  if (!options.k && !standardGameOf(board)) {
    throw new Error(`a ${options.size} board is of no standard game; add k to the address, as in &k=4`);
  }
  const rules = rulesOf({ ...options, first, gravity: keys.isOn("gravity"), exact: keys.isOn("exact") });
  // Gomoku has any size, but only a link that names it means it.
  const isNamed = named === "gomoku" || (named !== "custom" && gameOf(rules) === standardGameOf(board));
  const position = { ...rules, ...board, game: isNamed ? gameOf(rules) : "custom" };
  return keys.get("moves") ? withMoves(position, keys.get("moves"), keys.has("board")) : position;
}

/** Throws if the address holds no view. */
function fromAddress(hash) {
  const keys = new Keys(hash.slice(1));
  const position = positionOf(keys);
  const at = keys.countBelow("at", position.cells.replaceAll(".", "").length);
  const side =
    keys.matching("side", /^[a-z]{1,2}\d{1,3}(,[a-z]{1,2}\d{1,3})*$/, "cells, as in b2,a1")?.split(",") ?? [];
  if (side.length && at === undefined) throw new Error("in the address, a side line needs an at before the last move");
  if (side.length && position.played) {
    const { moves, first } = position.played;
    requireLegal(replayed(position, { first, moves: [...moves.slice(0, at), ...side] }));
  }
  return {
    position,
    at,
    side,
    shown: keys.countBelow("shown", side.length && at + side.length),
    perfect: keys.isOn("perfect"),
    players: { X: keys.level("x"), O: keys.level("o") },
    seed: Number(keys.matching("seed", /^\d{1,9}$/, "a number") ?? 0),
  };
}

export { fromAddress, toAddress };
