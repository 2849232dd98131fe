// The controls that say which game is played. None of them costs a stone.
"use strict";

/** The last board of each size, for coming back to a game. */
const boardsBySize = new Map();

function showSettings(position) {
  boardsBySize.set(`${position.width}x${position.height}`, position.cells);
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

function withGame(position, game) {
  if (game === "custom") return varied(position, { game });
  const empty = emptyPosition(game, position.first);
  return { ...empty, cells: boardsBySize.get(`${empty.width}x${empty.height}`) ?? empty.cells };
}

on("settings", "submit", (event) => event.preventDefault());
on("settings", "change", ({ target }) => {
  if (target.id === "game") {
    store.change(withGame(store.position, target.value), "Game changed.", true);
  } else if (byId("settings").reportValidity()) {
    const position = varied(store.position, {
      ...resized(store.position, byId("width").valueAsNumber, byId("height").valueAsNumber),
      k: byId("k").valueAsNumber,
      gravity: byId("gravity").checked,
      exact: byId("exact").checked,
      first: byId("first").value,
    });
    store.change(position, "Game changed.", true);
  }
});
