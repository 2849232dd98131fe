// A position is one value that is never changed: {width, height, k, gravity, exact, first, cells}, and its `game` in the menu.
// It may also have: `moves`, if the user played or pasted them; `paste`, what it was read from; `example`; and `spare`, the stones that a smaller
// size has cut off. In the store it has `settings` too: the rules that the user chose for each game, and the `chosen` game. They may not be its own.
import { asSettings, core } from "./jobs.js";

/** The empty position of some options. Throws if they name no game. */
function rulesOf(options) {
  const rules = JSON.parse(core.game(asSettings(options)));
  if (rules.message) throw new Error(rules.message);
  return rules;
}

const STANDARD = Object.fromEntries(["tictactoe", "connect4", "gomoku"].map((game) => [game, rulesOf({ game })]));

const NO_SETTINGS = { ...STANDARD, chosen: "tictactoe" };

/** An empty board under these rules. */
const emptyPosition = (game, rules) => ({ ...rulesOf(optionsOf(rules)), game });

/** The settings once the user has chosen a game with these rules. A named game keeps its standard size. */
function withChoice(settings, game, rules) {
  const { first, exact } = { ...settings[game], ...rules };
  return { ...settings, chosen: game, [game]: game === "custom" ? rulesOf(optionsOf(rules)) : { ...STANDARD[game], first, exact } };
}

/** The position with these changes, and without what told where it came from. */
function varied(position, changes) {
  return { ...position, moves: undefined, paste: undefined, example: undefined, ...changes };
}

function canonical({ cells, width }) {
  return cells.match(new RegExp(`.{${width}}`, "g")).join("/");
}

/** How many stones X has more than O. */
const lead = (cells) => cells.split("X").length - cells.split("O").length;

function standardGameOf({ width, height }) {
  return Object.keys(STANDARD).find((game) => STANDARD[game].width === width && STANDARD[game].height === height);
}

/** The entry of the game menu that some rules belong under. Gomoku has any size, and may be exact. */
function gameOf(rules) {
  const fits = (game) => rules.k === STANDARD[game].k && rules.gravity === STANDARD[game].gravity
    && (game === "gomoku" || (!rules.exact && standardGameOf(rules) === game));
  return Object.keys(STANDARD).find(fits) ?? "custom";
}

/** The position's rules as the core's options. */
function optionsOf({ width, height, k, gravity, exact, first }) {
  return { size: `${width}x${height}`, k, gravity, exact, first };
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
  ].filter(Boolean).join(" ");
}

export { NO_SETTINGS, STANDARD, canonical, emptyPosition, gameOf, lead, optionsOf, rulesOf, standardGameOf, varied, withChoice, withOptions };
