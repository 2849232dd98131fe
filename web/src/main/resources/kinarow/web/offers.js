// The core's offers as buttons. Each shows the board that it would give.
import { button, element, sentence } from "./dom.js";
import { canonical } from "./position.js";

const MOST_CELLS_SHOWN = 400;
const GAME_NAMES = {
  tictactoe: "tic-tac-toe",
  connect4: "Connect Four",
  gomoku: "Gomoku",
  custom: "the custom game",
  "": "the game that it names",
};
const ORDERS = {
  "rows-up": "the bottom row came first",
  columns: "it lists columns from the top",
  "columns-up": "it lists columns from the bottom",
};

const WORDS = {
  as: () => "it is a board",
  board: (game) => `it is a board of ${GAME_NAMES[game]}`,
  moves: (game) => `it is a list of moves in ${GAME_NAMES[game]}`,
  relative: () => "the first symbol is the player to move",
  order: (order) => ORDERS[order],
  symbols: (symbols) =>
    symbols
      .split(",")
      .map((symbol, at) => `${symbol || "a blank"} is ${["X", "O", "empty"][at]}`)
      .join(", "),
  k: (k) => `${k} in a row win`,
  gravity: () => "stones drop",
  exact: () => "longer runs do not win",
  size: (size) => `the board is ${size}`,
  base: (base) => `numbers start at ${base}`,
  first: (first) => (first === "either" ? "either player started" : "O started"),
};

/** `position` is what the offer leads to, unless that is another question. */
function offerButton(lead, options, position, onClick) {
  const words = Object.keys(WORDS)
    .filter((name) => name in options)
    .map((name) => WORDS[name](options[name]))
    .join(" and ");
  const choice = button(
    lead ? `${lead} ${words}` : /^(the|it|numbers) /.test(words) ? sentence(words) : words,
    onClick,
  );
  if (position?.cells.length <= MOST_CELLS_SHOWN)
    choice.append(element("pre", "", canonical(position).replaceAll("/", "\n")));
  return choice;
}

export { GAME_NAMES, offerButton };
