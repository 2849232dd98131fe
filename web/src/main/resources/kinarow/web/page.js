// Joins the parts: it turns clicks, keys and the address into positions, and has each position shown and judged.
import { fromAddress } from "./address.js";
import { view } from "./board.js";
import { showLink } from "./copying.js";
import { announce, byId, on } from "./dom.js";
import { showExample } from "./examples.js";
import "./focus.js";
import { dropWaitingAddress } from "./history.js";
import { judgePosition, refuse } from "./judging.js";
import { replay } from "./kinarow.js";
import { showPaste } from "./paste.js";
import "./perfect.js";
import { emptyPosition, optionsOf, varied, withChoice } from "./position.js";
import { proof } from "./proof.js";
import { showSettings } from "./settings.js";
import { store } from "./store.js";
import { trial } from "./trial.js";

function render(position, cause) {
  showSettings(position);
  showExample(position);
  showPaste(position, cause);
  showLink(position);
  view.fit(position);
  byId("note").textContent = "";
}

store.listeners.push((position, cause, said) => {
  render(position, cause);
  judgePosition(position, said);
  if (cause === "address" || cause === "paste") view.follow(view.names.filter((_, index) => position.cells[index] !== "."));
});

/** Why a click has done nothing. */
function note(text) {
  byId("note").textContent = text;
  announce(text);
}

/** The user's game with one more move, if its order is known and the move is legal. */
function movesAfter(cells, move) {
  const before = /[XO]/.test(cells) ? store.position.moves?.slice(0, proof.step) : [];
  return before && replay([...before, move], optionsOf(store.position)).moves;
}

/** With no symbol, the picker says what a click does. It acts on the stones that are on screen. */
view.onEdit = (index, symbol) => {
  if (trial.attempt) return symbol ? undefined : trial.click(index);
  const { width, gravity } = store.position;
  const cells = proof.shown();
  const picked = symbol ?? document.querySelector("[name=pick]:checked").value;
  const takesTurn = picked === "turns";
  const stone = takesTurn ? proof.toMove : picked;
  const target = takesTurn && gravity ? [...cells].findLastIndex((cell, at) => at % width === index % width && cell === ".") : index;
  if (takesTurn && cells[target] !== ".") return note(gravity ? "That column is full." : `${view.names[index]} is taken.`);
  if (cells[target] === stone) return note(`${view.names[target]} ${stone === "." ? "is empty" : `holds ${stone}`} already.`);
  const changed = cells.slice(0, target) + stone + cells.slice(target + 1);
  const moves = takesTurn ? movesAfter(cells, view.names[target]) : undefined;
  store.change(varied(store.position, { cells: changed, moves }), "edit", stone === "." ? `${view.names[target]} erased.` : `${stone} on ${view.names[target]}.`);
};

function openAddress(canBeUndone) {
  dropWaitingAddress();
  let position;
  try {
    position = fromAddress(location.hash);
  } catch ({ message }) {
    render(store.position, "address");
    return refuse(message);
  }
  // Only an address that the page did not write is a link, whose rules the user has chosen.
  position.settings = history.state?.settings ?? withChoice(store.position.settings, position.game, position);
  store[canBeUndone ? "change" : "settle"](position, "address", "");
}

on("clear", "click", () => {
  const { game, settings } = store.position;
  store.change(emptyPosition(game, settings[game] ?? store.position), "other", "Cleared.");
});
on("undo", "click", () => store.undo());
on("redo", "click", () => store.redo());
addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  if (key === "escape" && trial.attempt) trial.end();
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || event.target.matches("textarea")) return;
  event.preventDefault();
  const isUndo = key === "z" && !event.shiftKey;
  if (!trial.attempt) store[isUndo ? "undo" : "redo"]();
  else if (isUndo) trial.stepBack();
});
addEventListener("hashchange", () => openAddress(true));
openAddress(false);
