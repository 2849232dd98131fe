// The list of moves, and the controls that step through them.
import { view } from "./board.js";
import { byId, element, on, setChildren, setText } from "./dom.js";
import { sceneOf } from "./scene.js";
import { inGameAt, shownTo, withSideAsGame } from "./state.js";
import { store } from "./store.js";

/** In a longer list only the current move has an element of its own. */
const MOST_CLICKABLE = 400;
const SIGNS = { blunder: "??", inaccuracy: "?!", slip: "?", undecided: "(?)" };
const FAULTS = { blunder: "blunder", inaccuracy: "inaccuracy", slip: "missed or allowed a win", undecided: "undecided" };

/** While the moves play by themselves: the timer, and the state that it last made. */
let player;

/** On a large board most moves are undecided, so those get no mark. */
function faultOf(judged, isLarge) {
  const { blunder, inaccuracy, better, defence, undecided } = judged ?? {};
  const faults = { blunder, inaccuracy, slip: better || defence, undecided: undecided && !isLarge };
  return Object.keys(faults).find((fault) => faults[fault]) ?? "";
}

function placeInWords({ path, moves, cells }) {
  const last = moves.at(-1);
  return last ? `Move ${moves.length} of ${path.length}: ${cells[view.indexes.get(last)]} plays ${last}` : "The empty board";
}

/** In a review, the current move is the one that was played on the board on screen. */
function drawList({ line, moves, isAside }, { review, isLarge }) {
  const current = isAside ? -1 : review && moves.length < line.length ? moves.length : moves.length - 1;
  const item = (index) => {
    const fault = faultOf(review?.moves[index], isLarge);
    const move = element(index === current ? "mark" : "span", `move ${fault}`, line[index] + (SIGNS[fault] ?? ""));
    Object.assign(move.dataset, { move: index + 1 });
    if (index === current) move.ariaCurrent = "step";
    if (fault)
      Object.assign(move, { role: "button", tabIndex: 0, ariaLabel: `Move ${index + 1}, ${line[index]}: ${FAULTS[fault]}` });
    return move;
  };
  const hadFocus = byId("moves").contains(document.activeElement) && document.activeElement.dataset.move;
  setChildren("moves", [line, current, review], () => {
    if (line.length <= MOST_CLICKABLE) return line.flatMap((_, index) => (index ? [" ", item(index)] : [item(index)]));
    const before = line.slice(0, Math.max(0, current)).join(" ");
    return [`${before} `, current < 0 ? "" : item(current), ` ${line.slice(current + 1).join(" ")}`];
  });
  if (hadFocus) byId("moves").querySelector(`[data-move="${hadFocus}"]`)?.focus({ preventScroll: true });
  const isAtEnd = moves.length === line.length && review?.turningPoint >= 0;
  const mark = byId("moves").querySelector(isAtEnd ? `[data-move="${review.turningPoint + 1}"]` : "mark");
  if (mark) byId("moves").scrollTop = mark.offsetTop - (byId("moves").clientHeight - mark.offsetHeight) / 2;
}

function drawMoves(state, scene, perfect) {
  const { result, line, at, side, path, moves } = scene;
  if (player && player.state !== state) stop();
  byId("proof").hidden = !line.length;
  const order = state.position.played ? "The game as played" : "One possible game, not necessarily the one played";
  setText("order-note", line.length ? `${order}. ${result.first} started.` : "");
  drawList(scene, perfect);
  Object.assign(byId("step"), { max: path.length, value: moves.length, ariaValueText: placeInWords(scene) });
  byId("back").ariaDisabled = !moves.length;
  byId("forward").ariaDisabled = moves.length === path.length;
  byId("side-line").hidden = !side.length;
  setChildren("side-moves", [side, at, moves.length], () => {
    const named = side.flatMap((move, index) => [" ", at + index === moves.length - 1 ? element("mark", "", move) : move]);
    return side.length ? [`Side line after move ${at}:`, ...named] : [];
  });
  setText("auto", player ? "Pause" : "Play");
}

function look(state) {
  const scene = sceneOf(state, store.scene.result);
  const where = scene.isAside ? "side line" : state.position.played ? "game" : "proof";
  store.change(state, "look", `In the ${where}: ${placeInWords(scene)}.`);
  view.follow(scene.moves.slice(-1));
}

const showTo = (count) => look(shownTo(store.state, store.scene, count));

/**
 * Goes to a move of the game by its number. A review shows the board that it was played on, so that better ones can
 * stand beside it. A side line stays if it leaves the game no sooner.
 */
function goToMove(number) {
  const { state, scene } = store;
  const isReview = !byId("review").hidden;
  const count = isReview ? number - 1 : number;
  look((count <= scene.at ? shownTo : inGameAt)(state, scene, count));
  if (isReview) byId("comment").scrollIntoView({ block: "nearest" });
}

function stop() {
  clearInterval(player.timer);
  player = undefined;
}

function playOrPause() {
  if (player) {
    stop();
    return store.draw();
  }
  if (store.scene.moves.length === store.scene.path.length) showTo(0);
  const step = () => {
    const { path, moves } = store.scene;
    player.state = shownTo(store.state, store.scene, moves.length + 1);
    const { state } = player;
    if (moves.length + 1 >= path.length) stop();
    look(state);
  };
  player = {
    state: store.state,
    timer: setInterval(step, Math.max(60, Math.min(600, 20000 / store.scene.path.length))),
  };
  store.draw();
}

for (const id of ["moves", "chart", "summary"]) {
  on(id, "click", ({ target }) => {
    const number = target.closest("[data-move]")?.dataset.move;
    if (number) goToMove(Number(number));
  });
}
on("moves", "keydown", (event) => {
  if (event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  event.target.click();
});
on("back", "click", () => showTo(store.scene.moves.length - 1));
on("forward", "click", () => showTo(store.scene.moves.length + 1));
on("step", "input", () => showTo(byId("step").valueAsNumber));
on("leave-side", "click", () => look(inGameAt(store.state, store.scene, store.scene.at)));
on("keep-side", "click", () => store.change(withSideAsGame(store.state, store.scene), "edit", "The side line is now the game."));
on("auto", "click", playOrPause);

export { drawMoves, faultOf };
