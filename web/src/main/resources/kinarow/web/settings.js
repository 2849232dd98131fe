// The controls that say which game is played. None of them costs a stone.
import { byId, on } from "./dom.js";
import { emptyPosition, optionsOf, varied, withChoice } from "./position.js";
import { store } from "./store.js";

const STARTS = { x: "X starts.", o: "O starts.", either: "Either player may start." };

/** The last position of each game under the user's own settings, for coming back to it. */
const lastPositions = new Map();

const sameRules = (one, other) => one && other && JSON.stringify(optionsOf(one)) === JSON.stringify(optionsOf(other));

function showSettings(position) {
  if (sameRules(position, position.settings[position.game])) lastPositions.set(position.game, position);
  for (const key of ["game", "first", "width", "height", "k"]) byId(key).value = position[key];
  for (const key of ["gravity", "exact"]) byId(key).checked = position[key];
  for (const label of document.querySelectorAll("[data-games]")) label.hidden = !label.dataset.games.includes(position.game);
}

/** Stones are counted from the bottom left. Those that no longer fit are kept as spares. */
function resized(position, width, height) {
  const stones = { ...position.spare };
  const place = (index, size) => `${index % size.width},${size.height - Math.floor(index / size.width)}`;
  [...position.cells].forEach((stone, index) => (stones[place(index, position)] = stone));
  const cells = Array.from({ length: width * height }, (_, index) => stones[place(index, { width, height })] ?? ".").join("");
  return { width, height, cells, spare: stones };
}

/** Custom starts as a copy of the game on screen. */
function withGame(position, game) {
  const rules = position.settings[game];
  const last = lastPositions.get(game);
  const next = sameRules(last, rules) ? last : rules ? emptyPosition(game, rules) : varied(position, { game });
  return { ...next, settings: withChoice(position.settings, game, next) };
}

on("settings", "submit", (event) => event.preventDefault());
on("settings", "change", ({ target }) => {
  const { game, settings } = store.position;
  if (target.id === "game") return store.change(withGame(store.position, target.value), "settings", "Game changed.");
  if (!byId("settings").reportValidity()) return;
  const change = { [target.id]: target.type === "checkbox" ? target.checked : target.type === "number" ? target.valueAsNumber : target.value };
  const { width, height } = { ...store.position, ...change };
  const position = varied(store.position, { ...change, ...resized(store.position, width, height) });
  // The other controls of a named game may show what a paste brought.
  position.settings = withChoice(settings, game, game === "custom" ? position : change);
  store.change(position, "settings", STARTS[change.first] ?? "Game changed.");
});

export { showSettings };
