// The switch "Perfect play": who wins from the board on screen, what each move leads to, and which move lost.
import { byId, element, on, sentence, setChildren, setText } from "./dom.js";
import { MOST_CELLS_SOLVED } from "./jobs.js";
import { faultOf } from "./moves.js";
import { canonical, optionsOf, startedBy } from "./position.js";
import { Solving } from "./solving.js";
import { store } from "./store.js";

const MOST_BEST_NAMED = 8;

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

function adviceOf(solution, mover, isLarge) {
  const worth = (after) => ({ [mover]: "win", draw: "draw", undecided: "undecided" })[after] ?? "loss";
  const { moveValues = {}, moveEnds, best, isBestProved } = solution ?? {};
  const proved = new Set(isBestProved ? best : []);
  return new Map(
    Object.entries(moveValues)
      .filter(([, after]) => !isLarge || after !== "undecided")
      .map(([move, after]) => [move, { worth: worth(after), endsIn: moveEnds[move], isBest: proved.has(move) }]),
  );
}

/**
 * What is known so far: the `solution` of the board on screen, with the `advice` for each cell; the `review` of the game,
 * its `next` move from that board, and the `fault` of the move in view; and how the `searches` for them stand.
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
  const isLarge = position.cells.length > MOST_CELLS_SOLVED;
  const number = scene.isWhole ? scene.moves.length : scene.moves.length + 1;
  const inView = scene.isAside ? undefined : review?.moves[number - 1];
  return {
    whyNot,
    searches,
    solution,
    review,
    isLarge,
    next: scene.isWhole ? undefined : inView,
    fault: faultOf(inView, true) ? `Move ${number}: ${inView.comment}.` : "",
    advice: adviceOf(solution, scene.toMove, isLarge),
  };
}

function outlookOf({ toMove }, { whyNot, searches, solution }) {
  const failure = searches.find((search) => search.failure)?.failure;
  if (whyNot || failure) return whyNot || `${sentence(failure)}.`;
  if (!solution) return "";
  const { value, outlook, best, doubt, known, continuation } = solution;
  if (value === "undecided") return `With ${toMove} to move, who wins is undecided${known && `: ${known}`}.`;
  const named = best.slice(0, MOST_BEST_NAMED).join(" ") + (best.length > MOST_BEST_NAMED ? " and others" : "");
  const moves = doubt ? ` Best found: ${named}, but ${doubt}.` : ` Best: ${named}.`;
  const way = continuation ? ` One way: ${continuation.join(" ")}.` : "";
  return `With ${toMove} to move, ${value === "draw" ? "it is a draw" : outlook}.${best.length ? moves : ""}${way}`;
}

/** A column for each move, filled upwards while X wins and downwards while O does. */
function drawChart({ moves, isAside }, { review, isLarge }) {
  const chosen = isAside ? -1 : moves.length;
  byId("chart").classList.toggle("sparse", isLarge);
  setChildren("chart", [review, chosen], () =>
    (review?.moves ?? []).map((move, index) => {
      const marks = [index === review.turningPoint && "turning", index === chosen && "chosen"];
      const column = element("div", [`after-${move.value}`, faultOf(move, isLarge), ...marks].filter(Boolean).join(" "));
      column.title = `Move ${index + 1}, ${move.move}`;
      column.dataset.move = index + 1;
      return column;
    }),
  );
}

function drawPerfect(state, scene, perfect) {
  const { whyNot, searches, solution, review, next, fault } = perfect;
  const isRunning = searches.some((search) => search.isRunning);
  const wasStopped = searches.some((search) => search.wasStopped);
  const isOn = state.perfect && !whyNot;
  const hasReview = isOn && Boolean(state.position.played);
  byId("perfect").checked = state.perfect;
  document.body.classList.toggle("reviewing", hasReview);

  byId("review").hidden = !hasReview;
  byId("comment").hidden = !hasReview;
  document.body.classList.toggle("solving", isOn);
  setText("summary", review ? `${sentence(review.summary)}.` : "");
  byId("summary").dataset.move = review?.turningPoint + 1 || "";
  byId("summary").ariaDisabled = !byId("summary").dataset.move;
  const hint = review && !scene.isAside ? "Choose a move in the chart or the list to see what it changed." : "";
  setText("comment", next ? `Move ${scene.moves.length + 1}: ${next.comment}.` : fault || hint);
  drawChart(scene, perfect);

  const outlook = outlookOf(scene, perfect);
  setText("outlook", outlook);
  byId("outlook").ariaBusy = isRunning;
  byId("legend").hidden = !isOn;
  byId("play-best").hidden = !isOn;
  byId("play-best").ariaDisabled = scene.standing.status !== "ongoing";
  byId("solving").hidden = !isOn;
  byId("solving").inert = !isRunning && !wasStopped;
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
