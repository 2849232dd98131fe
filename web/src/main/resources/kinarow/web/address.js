// A position, and its form in the address. A position is {game, width, height, k, gravity, exact, first, cells}.
"use strict";

const STANDARD = Object.fromEntries(
  JSON.parse(engine.games()).map((rules, i) => [["tictactoe", "connect4", "gomoku"][i], rules]),
);

function emptyPosition(game, first = "x") {
  const rules = STANDARD[game];
  return { ...rules, game, exact: false, first, cells: ".".repeat(rules.width * rules.height) };
}

function canonical({ cells, width }) {
  return cells.match(new RegExp(`.{${width}}`, "g")).join("/");
}

function standardGameOf({ width, height }) {
  return Object.keys(STANDARD).find((game) => STANDARD[game].width === width && STANDARD[game].height === height);
}

/** Returns {width, height, cells, digits}, or throws with the reader's message and the kind of refusal. */
function readBoard(text, { width, height }, symbols = "", order = "rows") {
  const board = JSON.parse(engine.read(text, width, height, symbols, order));
  if (board.message) throw Object.assign(new Error(board.message), { kind: board.kind });
  return board;
}

/** The position's game as the module's options. */
function optionsOf({ width, height, k, gravity, exact, first }) {
  return { size: `${width}x${height}`, k, gravity, exact, first };
}

function toAddress(position) {
  const custom = position.game === "custom";
  return "#" + [
    position.game !== "tictactoe" && `game=${position.game}`,
    custom && `size=${position.width}x${position.height}&k=${position.k}`,
    custom && position.gravity && "gravity=1",
    position.exact && "exact=1",
    position.first !== "x" && `first=${position.first}`,
    `board=${canonical(position)}`,
    // Auto-linkers cut dots off the end of an address.
    position.cells.endsWith(".") && "v=1",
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
  const rules = JSON.parse(engine.game(STANDARD[named] ? named : "", Number(k ?? usualK), board.width, board.height));
  if (rules.message) throw new Error(`${rules.message}; add k to the address, as in &k=4`);

  const game = STANDARD[named] ? named : k || !keys.has("board") ? "tictactoe" : standardGameOf(board);
  const base = emptyPosition(game, first);
  const position = { ...base, ...board, k: rules.k, gravity: rules.gravity || isOn("gravity"), exact: isOn("exact") };
  const isPlain = position.k === base.k && position.gravity === base.gravity
    && (game === "gomoku" || (!position.exact && standardGameOf(board) === game));
  return { ...position, game: isPlain && named !== "custom" ? game : "custom" };
}
