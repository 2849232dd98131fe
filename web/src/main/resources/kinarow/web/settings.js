// The controls that say which game is played. None of them costs a stone.
import { byId, on } from "./dom.js";
import { chosenFirst, emptyPosition, varied } from "./position.js";
import { store } from "./store.js";

const STARTS = { x: "X starts.", o: "O starts.", either: "Either player may start." };

/** The last position of each game, for coming back to it. */
const lastPositions = new Map();

function showSettings(position) {
  lastPositions.set(position.game, position);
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
  return lastPositions.get(game) ?? (game === "custom" ? varied(position, { game }) : emptyPosition(game, chosenFirst(position)));
}

on("settings", "submit", (event) => event.preventDefault());
on("settings", "change", ({ target }) => {
  if (target.id === "game") {
    store.change(withGame(store.position, target.value), "settings", "Game changed.");
  } else if (target.id === "first") {
    store.change(varied(store.position, { first: target.value, chosenFirst: undefined }), "settings", STARTS[target.value]);
  } else if (byId("settings").reportValidity()) {
    const position = varied(store.position, {
      ...resized(store.position, byId("width").valueAsNumber, byId("height").valueAsNumber),
      k: byId("k").valueAsNumber,
      gravity: byId("gravity").checked,
      exact: byId("exact").checked,
    });
    store.change(position, "settings", "Game changed.");
  }
});

export { showSettings };
