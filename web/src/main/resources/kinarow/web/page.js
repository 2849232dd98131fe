// Ties the controls to the position, and the position to its verdict.
"use strict";

const EXAMPLES = [
  ["Legal double win", "#board=XXX/OOX/OOX"],
  ...RULES.map((rule) => [rule.code, `#board=${rule.example}`]),
  ["Classic rules miss: two lines", "#k=3&board=XXX./OO.O/O.O./XXX."],
  ["Classic rules miss: a run of six", "#k=3&board=XXXXXX/OO.OO./.....O"],
  ["Classic rules miss: X on O", "#board=......./......./......./......./...X.../...O..."],
  ["Gomoku: a legal six", "#game=gomoku&exact=1&board=" + [
    ".........", ".........", "....O....", "..O..O...", ".XXXXXXO.", "...OO....", ".........", ".........", ".........",
  ].join("/")],
];

const view = new BoardView(byId("board"), edit);
let position = emptyPosition("tictactoe");
// Half-typed text passes through other sizes, so pasted text is always read against the game as it was chosen.
let chosen = position;
let result = {};
let step = 0;
let player;

function judge({ width, height, k, gravity, exact, first, cells }) {
  // The search runs on the page's only thread, so beyond Connect Four's size it gets a fraction of a second.
  const maxSteps = gravity && width <= 7 && height <= 6 ? undefined : 100000;
  const result = kinarow.check(canonical({ cells, width }), { size: `${width}x${height}`, k, gravity, exact, first, maxSteps });
  return { game: engine.describe(width, height, k, gravity, exact, first), headline: headlineOf(result), result };
}

function present(answer) {
  result = answer.result;
  showVerdict(answer, position, (cells) => view.point(cells));
  for (const key of ["game", "first", "width", "height", "k"]) byId(key).value = position[key];
  for (const key of ["gravity", "exact"]) byId(key).checked = position[key];
  for (const label of document.querySelectorAll("[data-games]")) label.hidden = !label.dataset.games.includes(position.game);
  byId("proof").hidden = !result.moves?.length;
  byId("step").max = result.moves?.length ?? 0;
  view.point([]);
  stop();
  goTo(Infinity);
}

/** Shows the position that `make` returns, or says why there is none. Returns the complaint, if any. */
function change(make, isPaste = false) {
  try {
    position = make();
  } catch (error) {
    present({ game: "", headline: error.message, result: { verdict: "malformed" } });
    return error.message;
  }
  chosen = isPaste ? chosen : position;
  byId("problem").textContent = "";
  present(judge(position));
  history.replaceState(null, "", toAddress(position));
  return "";
}

function edit(index, symbol) {
  // While the proof is rewound some stones are hidden, so the first click only brings them back.
  if (step < (result.moves?.length ?? 0)) {
    stop();
    goTo(Infinity);
    return;
  }
  const stone = symbol ?? { ".": "X", X: "O", O: "." }[position.cells[index]];
  change(() => ({ ...position, cells: position.cells.slice(0, index) + stone + position.cells.slice(index + 1) }));
}

function goTo(wanted) {
  const moves = result.moves ?? [];
  step = Math.max(0, Math.min(moves.length, wanted));
  view.show(position, result, step);
  const stone = position.cells[view.names.indexOf(moves[step - 1])];
  byId("step").value = step;
  byId("back").ariaDisabled = step === 0;
  byId("forward").ariaDisabled = step === moves.length;
  byId("position").textContent = step ? `Move ${step} of ${moves.length}: ${stone} plays ${moves[step - 1]}` : "The empty board";
}

function stop() {
  clearInterval(player);
  player = undefined;
  byId("auto").textContent = "Play";
}

function play() {
  if (step === result.moves.length) goTo(0);
  byId("auto").textContent = "Pause";
  player = setInterval(() => {
    goTo(step + 1);
    if (step === result.moves.length) stop();
  }, Math.max(60, Math.min(600, 20000 / result.moves.length)));
}

/** Keeps the stones that still fit, counted from the bottom left. */
function resized(width, height) {
  const rows = canonical(position).split("/").slice(-height).map((row) => row.slice(0, width).padEnd(width, "."));
  return { width, height, cells: rows.join("").padStart(width * height, ".") };
}

function applySettings({ target }) {
  if (target.id === "game") {
    change(() => (STANDARD[target.value] ? emptyPosition(target.value, position.first) : { ...position, game: "custom" }));
  } else if (byId("settings").reportValidity()) {
    change(() => ({
      ...position,
      ...resized(byId("width").valueAsNumber, byId("height").valueAsNumber),
      k: byId("k").valueAsNumber,
      gravity: byId("gravity").checked,
      exact: byId("exact").checked,
      first: byId("first").value,
    }));
  }
}

function applyPaste() {
  const text = byId("paste").value;
  const read = () => withBoard(chosen, readBoard(text, chosen, byId("symbols").value, byId("order").value));
  byId("problem").textContent = change(text ? read : () => position, true);
}

async function copy(text, what) {
  try {
    await navigator.clipboard.writeText(text);
    byId("copied").textContent = `Copied ${what}.`;
  } catch {
    byId("copied").textContent = `The browser would not copy. Here it is: ${text}`;
  }
}

function on(id, type, handler) {
  byId(id).addEventListener(type, handler);
}

on("settings", "change", applySettings);
on("settings", "submit", (event) => event.preventDefault());
on("clear", "click", () => change(() => ({ ...position, cells: ".".repeat(position.cells.length) })));
for (const id of ["paste", "symbols", "order"]) on(id, "input", applyPaste);
for (const [id, type, wanted] of [
  ["back", "click", () => step - 1],
  ["forward", "click", () => step + 1],
  ["step", "input", () => byId("step").valueAsNumber],
]) {
  on(id, type, () => {
    stop();
    goTo(wanted());
  });
}
on("auto", "click", () => (player ? stop() : play()));
on("copy-board", "click", () => copy(result.board, "the board"));
on("copy-moves", "click", () => copy(result.moves.join(" "), "the moves"));
on("copy-digits", "click", () => copy(result.columns, "the digits"));

for (const [title, address] of EXAMPLES) {
  const button = Object.assign(element("button", "", title), { type: "button" });
  button.addEventListener("click", () => {
    change(() => fromAddress(address));
    byId("play").scrollIntoView({ block: "nearest" });
  });
  byId("examples").append(button);
}

addEventListener("hashchange", () => change(() => fromAddress(location.hash)));
change(() => fromAddress(location.hash));
