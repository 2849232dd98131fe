// The core's offers as buttons. Each shows the board that it would give.
import { button, element, sentence } from "./dom.js";
import { canonical } from "./position.js";

const MOST_CELLS_SHOWN = 400;
const GAME_NAMES = { tictactoe: "tic-tac-toe", connect4: "Connect Four", gomoku: "Gomoku" };
const ORDERS = { "rows-up": "the bottom row came first", columns: "it lists columns from the top", "columns-up": "it lists columns from the bottom" };

const WORDS = {
  first: () => "O started",
  relative: () => "the first symbol is the player to move",
  order: (order) => ORDERS[order],
  symbols: (symbols) => symbols.split(",").map((symbol, at) => `${symbol || "a blank"} is ${["X", "O", "empty"][at]}`).join(", "),
  game: (game) => `the game is ${GAME_NAMES[game]}`,
  k: (k) => `${k} in a row win`,
  size: (size) => `the board is ${size}`,
  base: (base) => `numbers start at ${base}`,
  as: (kind) => (kind === "moves" ? "it is a list of moves" : "it is a board"),
};

/** `position` is what the offer leads to, unless that is another question. */
function offerButton(lead, options, position, onClick) {
  const words = Object.entries(options).map(([name, value]) => WORDS[name](value)).join(" and ");
  const choice = button(lead ? `${lead} ${words}` : /^(the|it|numbers) /.test(words) ? sentence(words) : words, onClick);
  if (position?.cells.length <= MOST_CELLS_SHOWN) choice.append(element("pre", "", canonical(position).replaceAll("/", "\n")));
  return choice;
}

export { offerButton };
