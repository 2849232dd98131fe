// Who moves: the user by a click, the computer by itself, or perfect play at the touch of a button.
import { toAddress } from "./address.js";
import { view } from "./board.js";
import { byId, on, revealVerdict, sentence, setText } from "./dom.js";
import { canonical, optionsOf, startedBy } from "./position.js";
import { LEVELS } from "./solver.js";
import { Solving } from "./solving.js";
import { edited, moved, withPlayer } from "./state.js";
import { store } from "./store.js";

/** Long enough to see one's own stone first. */
const REPLY_PAUSE = 200;

/** A win this near is proved best for good, whatever a longer search goes on to find. */
const QUICK = 8;

const replies = new Solving();
let timer;

const refuse = (note) => store.say({ note }, note);

/** The level that is to move on the board on screen. It never moves while the user is looking back. */
function levelToMove({ players }, { isWhole, standing, toMove }) {
  return isWhole && standing.status === "ongoing" ? players[toMove] : undefined;
}

/** From 0 up to 1. The same link gets the same reply. */
function chanceOf(state) {
  let hash = 0;
  for (const letter of toAddress({ ...state, perfect: false })) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x9e3779b1);
  return (hash >>> 0) / 2 ** 32;
}

function play(index, kind, messages) {
  const { state, scene } = store;
  const name = view.names[index];
  store.change(moved(state, scene, index, name), kind, `${scene.toMove} on ${name}.`, messages);
  if (kind === "reply") view.follow([name]);
  revealVerdict();
}

function takeTurn(clicked) {
  const { state, scene } = store;
  const { width, gravity } = state.position;
  const isFreeInColumn = (cell, at) => at % width === clicked % width && cell === ".";
  const index = gravity ? [...scene.cells].findLastIndex(isFreeInColumn) : clicked;
  if (scene.cells[index] !== ".") return refuse(gravity ? "That column is full." : `${view.names[clicked]} is taken.`);
  if (scene.standing.winner) return refuse(`${scene.standing.winner} has won. The picker can still add a stone.`);
  if (levelToMove(state, scene)) return refuse(`It is the computer's turn, as ${scene.toMove}.`);
  play(index, "edit");
}

function place(index, stone) {
  const { state, scene } = store;
  const name = view.names[index];
  if (scene.cells[index] === stone) return refuse(`${name} ${stone === "." ? "is empty" : `holds ${stone}`} already.`);
  const said = stone === "." ? `${name} erased.` : `${stone} on ${name}.`;
  store.change(edited(state, scene, index, name, stone), "edit", said);
  revealVerdict();
}

/** What the button for the best move does now: nothing while it must wait. */
function bestMoveStep({ solution, searches: [search] }, bestMoves) {
  const isFinal = !search.isRunning && !search.wasStopped;
  const isProved = solution?.isBestProved && (!search.isRunning || solution.endsIn <= QUICK);
  if (isProved || (isFinal && solution?.best.length)) {
    return () => play(view.indexes.get(solution.best[0]), "edit", { bestMoves: bestMoves - 1 });
  }
  const note = store.scene.standing.status === "ongoing" ? "No move is proved to be best here." : undefined;
  return search.isRunning ? undefined : () => store.say({ note, bestMoves: 0 }, note);
}

function turnInWords({ standing, toMove }, level, failure) {
  if (failure) return `${sentence(failure)}.`;
  if (standing.winner) return `${standing.winner} has won`;
  if (standing.status === "draw") return "A draw";
  if (standing.verdict === "unreachable") return `The next stone is ${toMove}`;
  return level ? `${toMove} (${level}) is thinking` : `${toMove} to move`;
}

/** It also makes the move that is due, once that is known. */
function drawPlaying(state, scene, perfect, { bestMoves }) {
  const level = levelToMove(state, scene);
  const job = level && {
    level,
    board: canonical(state.position),
    options: optionsOf(startedBy(state.position, scene.result.first)),
    chance: chanceOf(state),
  };
  const { answer, failure } = replies.about(job, () => store.draw());
  for (const player of ["X", "O"]) byId(`player-${player}`).value = state.players[player] ?? "";
  setText("turn", scene.attempt ? "" : turnInWords(scene, level, failure));
  byId("turn").ariaBusy = Boolean(level && !failure);
  byId("offer-review").hidden = state.perfect || !state.position.played || scene.result.status === "ongoing";

  clearTimeout(timer);
  if (answer) timer = setTimeout(() => play(view.indexes.get(answer), "reply"), REPLY_PAUSE);
  else if (!level && bestMoves > 0) timer = setTimeout(bestMoveStep(perfect, bestMoves) ?? (() => {}));
}

on("play-best", "click", () => store.say({ bestMoves: (store.messages.bestMoves ?? 0) + 1 }));
on("offer-review", "click", () => store.change({ ...store.state, perfect: true }, "look", "Perfect play is on."));
for (const player of ["X", "O"]) {
  const levels = LEVELS.map((level) => new Option(sentence(level), level));
  byId(`player-${player}`).querySelector("optgroup").append(...levels);
  on(`player-${player}`, "change", ({ target }) => {
    const said = target.value ? `The computer plays ${player}, at the level ${target.value}.` : `A person plays ${player}.`;
    store.change(withPlayer(store.state, player, target.value), "edit", said);
  });
}

export { drawPlaying, place, takeTurn };
