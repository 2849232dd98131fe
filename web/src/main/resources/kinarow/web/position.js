// A position is one value that is never changed: {width, height, k, gravity, exact, first, cells}, and its `game` in
// the menu. It may also have `paste`, what it was read from, and the {moves, first} that the user played or pasted. Those
// are `played`, or `barred` where the board is unreachable only because that player may not start.
import { asSettings, core } from "./jobs.js";
import { check, replay } from "./kinarow.js";

/** The empty position of some options. Throws if they name no game. */
function rulesOf(options) {
  const rules = JSON.parse(core.game(asSettings(options)));
  if (rules.message) throw new Error(rules.message);
  return rules;
}

const STANDARD = Object.fromEntries(["tictactoe", "connect4", "gomoku"].map((game) => [game, rulesOf({ game })]));

/** An empty board under these rules. */
const emptyPosition = (game, rules) => ({ ...rulesOf(optionsOf(rules)), game });

/** The position with these changes, and without what told where it came from. */
function varied(position, changes) {
  return { ...position, played: undefined, barred: undefined, paste: undefined, ...changes };
}

function canonical({ cells, width }) {
  return cells.match(new RegExp(`.{${width}}`, "g")).join("/");
}

const cellsOf = (board) => board.replaceAll("/", "");

function standardGameOf({ width, height }) {
  return Object.keys(STANDARD).find((game) => STANDARD[game].width === width && STANDARD[game].height === height);
}

/** The entry of the game menu that some rules belong under. Gomoku has any size, and may be exact. */
function gameOf(rules) {
  const fits = (game) =>
    rules.k === STANDARD[game].k &&
    rules.gravity === STANDARD[game].gravity &&
    (game === "gomoku" || (!rules.exact && standardGameOf(rules) === game));
  return Object.keys(STANDARD).find(fits) ?? "custom";
}

/** The position's rules as the core's options. */
function optionsOf({ width, height, k, gravity, exact, first }) {
  return { size: `${width}x${height}`, k, gravity, exact, first };
}

/** The rules in which this player, "X" or "O", starts. */
const startedBy = (rules, first) => ({ ...rules, first: first.toLowerCase() });

/** The module's verdict on some moves under a position's rules. */
const replayed = (position, { moves, first }) => replay(moves, optionsOf(startedBy(position, first)));

const orderOf = ({ played, barred }) => played ?? barred;

/** The position with an order of moves, if there is one that is legal under its rules and leads to its stones. */
function withOrder(position, order) {
  const { verdict, board } = order ? replayed(position, order) : {};
  if (verdict !== "reachable" || board !== canonical(position)) return position;
  if ([order.first.toLowerCase(), "either"].includes(position.first)) return { ...position, played: order };
  // An even number of stones may fit the other starter too, in an order that was not played.
  const fitsOther = order.moves.length % 2 === 0 && check(board, optionsOf(position)).verdict !== "unreachable";
  return fitsOther ? position : { ...position, barred: order };
}

/** Text after the position's rules, as `kinarow check`, `kinarow replay` and the paste box take them. */
function withOptions(position, text, showsSize) {
  const { width, height, k, gravity, exact, first } = position;
  const isStandard = gameOf(position) === standardGameOf(position);
  if (showsSize && isStandard && !exact && first === "x") return text;
  return [
    isStandard ? `--game ${gameOf(position)}` : `--size ${width}x${height} --k ${k}`,
    !isStandard && gravity && "--gravity",
    exact && "--exact",
    first !== "x" && `--first ${first}`,
    text,
  ]
    .filter(Boolean)
    .join(" ");
}

export {
  STANDARD,
  canonical,
  cellsOf,
  emptyPosition,
  gameOf,
  optionsOf,
  orderOf,
  replayed,
  rulesOf,
  standardGameOf,
  startedBy,
  varied,
  withOptions,
  withOrder,
};
