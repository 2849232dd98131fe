// Joins the parts: it turns clicks, keys and the address into the next state, and draws each state.
import { fromAddress } from "./address.js";
import { view } from "./board.js";
import { drawCopying } from "./copying.js";
import { announce, byId, on, setText } from "./dom.js";
import { drawExamples } from "./examples.js";
import "./focus.js";
import { dropWaitingAddress } from "./history.js";
import { drawMoves } from "./moves.js";
import { drawPaste } from "./paste.js";
import { drawPerfect, perfectPlay } from "./perfect.js";
import { drawPlaying, place, takeTurn } from "./playing.js";
import { drawSettings } from "./settings.js";
import { cleared, opened } from "./state.js";
import { store } from "./store.js";
import { clickInTrial, drawTrial, endTrial, stepBackInTrial } from "./trial.js";
import { drawVerdict, inWords } from "./verdict.js";

/** The verdict and the comment that a screen reader was last told. */
let told = {};

store.onDraw = (said, repeatsVerdict) => {
  const { state, scene, messages } = store;
  const perfect = perfectPlay(state, scene);
  drawSettings(state);
  drawTools(scene);
  drawBoard(state, scene, perfect);
  drawVerdict(state, scene, messages);
  drawMoves(state, scene, perfect);
  drawTrial(state, scene);
  drawPerfect(state, scene, perfect);
  drawPlaying(state, scene, perfect, messages);
  drawCopying(state, scene, messages);
  drawPaste(state, messages);
  drawExamples(state);
  setText("note", messages.note ?? "");
  setText("dropped-words", messages.dropped ?? "");
  byId("dropped").hidden = !messages.dropped || Boolean(messages.note);

  const verdict = inWords(scene, messages);
  const comment = perfect.fault;
  const news = [said, (repeatsVerdict || verdict !== told.verdict) && verdict, comment !== told.comment && comment];
  told = { verdict, comment };
  if (news.some(Boolean)) announce(news.filter(Boolean).join(" "));
};

function drawTools({ attempt }) {
  byId("picker").disabled = Boolean(attempt);
  byId("undo").ariaDisabled = Boolean(attempt) || !store.past.length;
  byId("redo").ariaDisabled = Boolean(attempt) || !store.future.length;
  byId("clear").ariaDisabled = Boolean(attempt);
}

function drawBoard({ position }, { attempt, cells, moves, standing }, { advice, next }) {
  view.fit(position);
  if (attempt) {
    const marks = { [attempt.reason ? "fault" : "next"]: attempt.cells };
    view.show({ cells: attempt.down, ghosts: position.cells, marks });
    return;
  }
  const marks = {
    win: standing.winningCells ?? [],
    fault: standing.violations?.flatMap((violation) => violation.cells) ?? [],
    better: next?.better ?? (next?.defence ? [next.defence] : []),
    played: next ? [next.move] : [],
  };
  view.show({ cells, moves, marks, advice });
}

/** With no symbol, the picker says what a click does. It acts on the stones that are on screen. */
view.onEdit = (index, symbol) => {
  const picked = symbol ?? document.querySelector("[name=pick]:checked").value;
  if (store.scene.attempt) return symbol ? undefined : clickInTrial(index);
  return picked === "turns" ? takeTurn(index) : place(index, picked);
};

function openAddress(kind) {
  dropWaitingAddress();
  let shown;
  try {
    shown = fromAddress(location.hash);
  } catch ({ message }) {
    return store.say({ badAddress: message });
  }
  store.change(opened(store.state, shown), kind, "");
  view.followStones();
}

on("clear", "click", () => store.change(cleared(store.state), "jump", "Cleared."));
on("undo", "click", () => store.undo());
on("undo-drop", "click", () => store.undo());
on("redo", "click", () => store.redo());
addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  if (key === "escape" && store.scene.attempt) endTrial();
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || event.target.matches("textarea")) return;
  event.preventDefault();
  const isUndo = key === "z" && !event.shiftKey;
  if (!store.scene.attempt) store[isUndo ? "undo" : "redo"]();
  else if (isUndo) stepBackInTrial();
});
addEventListener("hashchange", () => openAddress("address"));
openAddress("look");
