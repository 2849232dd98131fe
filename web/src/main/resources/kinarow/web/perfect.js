// The switch "Perfect play": who wins from the position on screen, what each move leads to, and the faults of a game that was played.
import { view } from "./board.js";
import { announce, button, byId, on, sentence } from "./dom.js";
import { canonical, optionsOf } from "./position.js";
import { proof } from "./proof.js";
import { store } from "./store.js";
import { Background } from "./worker.js";

const MOST_CELLS = 64;
const worker = new Background();

/** By the list of moves that each is of. */
const reviews = new WeakMap();

const faultOf = (move) => (move.blunder ? "blunder" : move.inaccuracy ? "inaccuracy" : move.value === "undecided" ? "undecided" : "");
const describe = (move, at) => `Move ${at + 1}, ${move.move}: ${faultOf(move)}${move.better ? ` by ${move.player}` : ""}`;

function showSolution({ value, endsIn, moveValues = {}, best = [] }) {
  const mover = proof.toMove;
  const worth = (after) => ({ [mover]: "win", draw: "draw", undecided: "undecided" })[after] ?? "loss";
  view.advise(new Map(Object.entries(moveValues).map(([move, after]) => [move, { worth: worth(after), isBest: best.includes(move) }])));
  const outcome = { draw: "it is a draw", undecided: "the search ran out of steps" }[value] ?? `${value} wins`;
  const next = reviews.get(store.position.moves)?.[proof.step];
  byId("outlook").textContent = [
    `With ${mover} to move, ${outcome}${endsIn ? `, ${endsIn} ${endsIn === 1 ? "move" : "moves"} from now` : ""}.`,
    best.length && `Best: ${best.join(" ")}. On the board, W wins, D draws, L loses, and a star is best.`,
    next?.better && `${describe(next, proof.step)}.`,
  ].filter(Boolean).join(" ");
}

/** The buttons stay while the user steps through the same game, so that the focus does. */
function showReview(review) {
  if (review === proof.review) return;
  const faults = (review ?? []).flatMap((move, at) => (faultOf(move) ? [button(describe(move, at), () => proof.pauseAt(at))] : []));
  byId("review").replaceChildren(...(review && !faults.length ? ["No move was a blunder or an inaccuracy."] : faults));
  proof.review = review;
  proof.list();
}

function turnOff(reason) {
  byId("perfect").checked = false;
  update();
  announce((byId("outlook").textContent = `${sentence(reason)}.`));
}

function update() {
  const { position } = store;
  const { verdict, first, status } = proof.result;
  byId("switch").hidden = position.cells.length > MOST_CELLS;
  const isOn = byId("perfect").checked && !byId("switch").hidden && verdict === "reachable";
  const isOpen = isOn && (proof.isRewound || status === "ongoing");
  worker.cancel();
  view.advise(new Map());
  showReview(isOn ? reviews.get(position.moves) : undefined);
  const shown = canonical({ ...position, cells: proof.shown() });
  const questions = [
    ...(isOpen ? [["value", shown, []], ["solution", shown, []]] : []),
    ...(isOn && position.moves && !proof.review ? [["review", canonical(position), position.moves]] : []),
  ];
  byId("outlook").textContent = questions.length ? "Searching\u2026" : "";
  byId("outlook").ariaBusy = questions.length > 0;
  if (!questions.length) return;
  if (typeof WebAssembly === "undefined") return turnOff("perfect play needs WebAssembly, which this browser does not have");
  worker.run({ questions, options: optionsOf({ ...position, first: first.toLowerCase() }) }, ({ value, solution, review, result, failure }) => {
    if (failure) return turnOff(failure);
    if (value ?? solution) showSolution(value ?? solution);
    if (review) showReview(reviews.set(position.moves, review).get(position.moves));
    if (review && !isOpen) byId("outlook").textContent = "";
    byId("outlook").ariaBusy = !result;
  });
}

proof.onStep = update;
on("perfect", "change", update);
