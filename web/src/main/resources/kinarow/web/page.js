// Turns edits into positions, and each position into its verdict.
"use strict";

// Most boards are settled in far fewer steps than this, at once and with no busy sign.
const QUICK_STEPS = 3000;
const QUICK_CELLS = 400;

const view = new BoardView(byId("board"), edit);
let judgedQuickly = true;

function present(result, hints = []) {
  showVerdict(result, store.position);
  showHints(hints);
  view.point([]);
  trial.open(result);
  proof.open(result);
}

function judge(position, said) {
  const finish = ({ result, hints }) => {
    present(result, hints);
    announce(said, result);
  };
  background.cancel();
  if (position.moves) return finish({ result: kinarow.replay(position.moves, optionsOf(position)) });
  const quick = position.cells.length <= QUICK_CELLS && jobs.judge(canonical(position), { ...optionsOf(position), maxSteps: QUICK_STEPS }, position.paste);
  judgedQuickly = quick && quick.result.verdict !== "undecided";
  if (judgedQuickly) return finish(quick);
  present({ verdict: "pending" });
  background.run(["judge", canonical(position), optionsOf(position), position.paste], finish);
}

function render(position) {
  showSettings(position);
  showExample(position);
  showPaste(position);
  showLink();
  view.fit(position);
  byId("undo").ariaDisabled = !store.past.length;
  byId("redo").ariaDisabled = !store.future.length;
}

store.onChange = (said) => {
  render(store.position);
  judge(store.position, said);
};

function revealAnswer() {
  byId("side").scrollTop = 0;
  scrollTo(0, 0);
}

/** With no symbol, the picker says what a click does. It acts on the stones that are on screen. */
function edit(index, symbol) {
  if (trial.attempt) return symbol ? undefined : trial.click(index);
  const { width, gravity, first } = store.position;
  const cells = proof.shown();
  let stone = symbol ?? document.querySelector("[name=pick]:checked").value;
  let target = index;
  if (stone === "turns") {
    const lead = cells.split("X").length - cells.split("O").length;
    const starter = proof.isRewound ? proof.result.first : first === "o" ? "O" : "X";
    stone = lead === 0 ? starter : lead > 0 ? "O" : "X";
    if (gravity) target = [...cells].findLastIndex((cell, at) => at % width === index % width && cell === ".");
    if (cells[target] !== ".") return (byId("announcer").textContent = gravity ? "That column is full." : `${view.names[index]} is taken.`);
  }
  if (cells[target] === stone) return;
  const changed = cells.slice(0, target) + stone + cells.slice(target + 1);
  store.change(varied(store.position, { cells: changed }), stone === "." ? `${view.names[target]} erased.` : `${stone} on ${view.names[target]}.`);
}

function openAddress(remember) {
  let position;
  try {
    position = fromAddress(location.hash);
  } catch ({ message }) {
    background.cancel();
    render(store.position);
    present({ verdict: "malformed", message });
    return announce("", { verdict: "malformed", message });
  }
  store[remember ? "change" : "settle"](position, "");
}

on("clear", "click", () => store.change(varied(store.position, { cells: ".".repeat(store.position.cells.length), spare: undefined }), "Cleared.", true));
on("undo", "click", () => store.undo());
on("redo", "click", () => store.redo());
addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || event.target.matches("textarea")) return;
  event.preventDefault();
  store[key === "y" || event.shiftKey ? "redo" : "undo"]();
});
addEventListener("hashchange", () => openAddress(true));
openAddress(false);
