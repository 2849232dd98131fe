// The switch "Perfect play": who wins from the board on screen, what each move leads to, and which move lost.
import { byId, element, on, sentence, setChildren, setText } from "./dom.js";
import { faultOf } from "./moves.js";
import { canonical, optionsOf, startedBy } from "./position.js";
import { Solving } from "./solving.js";
import { store } from "./store.js";

// Each has a worker of its own, so that stepping through a game does not end its review.
const solutions = new Solving();
const reviews = new Solving();

/** Why the switch has nothing to show, if it has not. */
function obstacle({ result }) {
  if (result.verdict === "unreachable") return "No game reaches this board, so there is no perfect play from it.";
  if (result.verdict !== "reachable") return "Perfect play needs a board that is known to be reachable.";
  if (typeof WebAssembly === "undefined") return "Perfect play needs WebAssembly, which this browser does not have.";
  return "";
}

function adviceOf(solution, mover) {
  const worth = (after) => ({ [mover]: "win", draw: "draw", undecided: "undecided" })[after] ?? "loss";
  const { moveValues = {}, moveEnds, best, isBestProved } = solution ?? {};
  return new Map(
    Object.entries(moveValues).map(([move, after]) => [
      move,
      { worth: worth(after), endsIn: moveEnds[move], isBest: isBestProved && best.includes(move) },
    ]),
  );
}

/**
 * What is known so far: the `solution` of the board on screen, with the `advice` for each cell and the `best` move; the
 * `review` of the game, and its `next` move from that board; and how the `searches` for them stand.
 */
function perfectPlay(state, scene) {
  const { position } = state;
  const whyNot = state.perfect ? obstacle(scene) : "";
  const isOn = state.perfect && !whyNot;
  const job = (question, cells, moves) => {
    const options = optionsOf(startedBy(position, scene.result.first));
    return { question, board: canonical({ ...position, cells }), moves, options };
  };
  const redraw = () => store.draw();
  const isOpen = isOn && scene.standing.status === "ongoing";
  const searches = [
    solutions.about(isOpen ? job("solution", scene.cells, []) : undefined, redraw),
    reviews.about(isOn && position.played ? job("review", position.cells, position.played.moves) : undefined, redraw),
  ];
  const [solution, review] = searches.map((search) => search.answer);
  const next = scene.side.length ? undefined : review?.moves[scene.at];
  return {
    whyNot,
    searches,
    solution,
    review,
    next,
    advice: adviceOf(solution, scene.toMove),
    best: solution?.best[0],
  };
}

function outlookOf({ toMove }, { whyNot, searches, solution }) {
  const failure = searches.find((search) => search.failure)?.failure;
  if (whyNot || failure) return whyNot || `${sentence(failure)}.`;
  if (!solution) return "";
  const { value, outlook, best, doubt } = solution;
  const outcome = { draw: "it is a draw", undecided: "who wins is undecided" }[value] ?? outlook;
  const moves = doubt ? ` Best found: ${best.join(" ")}, but ${doubt}.` : ` Best: ${best.join(" ")}.`;
  return `With ${toMove} to move, ${outcome}.${best.length ? moves : ""}`;
}

/** A column for each move, filled upwards while X wins and downwards while O does. */
function drawChart({ at, side }, review) {
  setChildren("chart", [review, at, side.length], () =>
    (review?.moves ?? []).map((move, index) => {
      const marks = [index === review.turningPoint && "turning", index === at && !side.length && "chosen"];
      const column = element("div", [`after-${move.value}`, faultOf(move), ...marks].filter(Boolean).join(" "));
      column.title = `Move ${index + 1}, ${move.move}`;
      column.dataset.move = index + 1;
      return column;
    }),
  );
}

function drawPerfect(state, scene, perfect) {
  const { whyNot, searches, solution, review, next, best } = perfect;
  const isRunning = searches.some((search) => search.isRunning);
  const wasStopped = searches.some((search) => search.wasStopped);
  const isOn = state.perfect && !whyNot;
  const hasReview = isOn && Boolean(state.position.played);
  byId("perfect").checked = state.perfect;
  document.body.classList.toggle("reviewing", hasReview);

  byId("review").hidden = !hasReview;
  byId("comment").hidden = !hasReview;
  setText("summary", review ? `${sentence(review.summary)}.` : "");
  const hint = review && !scene.side.length ? "Choose a move in the chart or the list to see what it changed." : "";
  setText("comment", next ? `Move ${scene.at + 1}: ${next.comment}.` : hint);
  drawChart(scene, review);

  const outlook = outlookOf(scene, perfect);
  setText("outlook", outlook);
  byId("outlook").ariaBusy = isRunning;
  byId("legend").hidden = !solution;
  byId("play-best").hidden = !isOn;
  byId("play-best").ariaDisabled = !best;
  byId("solving").hidden = !isRunning && !wasStopped;
  setText(
    "solving-state",
    isRunning ? "Still searching. The marks show what is known so far." : "The search was stopped.",
  );
  setText("solving-button", isRunning ? "Stop" : "Search again");
  if (!searches[0].isRunning) setText("outlook-news", outlook);
  if (!searches[1].isRunning) setText("review-news", byId("summary").textContent);
}

on("perfect", "change", ({ target }) => store.change({ ...store.state, perfect: target.checked }, "look", ""));
on("solving-button", "click", () => {
  const isRunning = solutions.current.isRunning || reviews.current.isRunning;
  for (const solving of [solutions, reviews]) solving[isRunning ? "stop" : "restart"]();
  store.draw(isRunning ? "Stopped." : "Searching.");
});

export { drawPerfect, perfectPlay };
