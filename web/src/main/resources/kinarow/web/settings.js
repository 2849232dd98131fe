// The controls that say which game is played.
import { byId, on } from "./dom.js";
import { inGame, withRules } from "./state.js";
import { store } from "./store.js";

const STARTS = { x: "X starts.", o: "O starts.", either: "Either player may start." };

/** The position that the controls show. While it stays, they are left alone, since the user may be typing in one. */
let shown;

function drawSettings({ position }) {
  if (position === shown) return;
  shown = position;
  for (const key of ["game", "first", "width", "height", "k"]) byId(key).value = position[key];
  for (const key of ["gravity", "exact"]) byId(key).checked = position[key];
  for (const label of document.querySelectorAll("[data-games]")) {
    label.hidden = !label.dataset.games.includes(position.game);
  }
}

function valueOf(control) {
  if (control.type === "checkbox") return control.checked;
  return control.type === "number" ? control.valueAsNumber : control.value;
}

on("settings", "submit", (event) => event.preventDefault());
on("settings", "change", ({ target }) => {
  if (target.id !== "game" && !byId("settings").reportValidity()) return;
  const { state } = store;
  const next = target.id === "game" ? inGame(state, target.value) : withRules(state, { [target.id]: valueOf(target) });
  store.change(next, "jump", target.id === "first" ? STARTS[target.value] : "Game changed.");
});

// On the way back from another page, a browser may put into the controls what they once held.
addEventListener("pageshow", () => {
  shown = undefined;
  store.draw();
});

export { drawSettings };
