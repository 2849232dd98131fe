// Gets each position its verdict, and shows it.
import { view } from "./board.js";
import { announce, byId, on } from "./dom.js";
import { judge } from "./jobs.js";
import * as kinarow from "./kinarow.js";
import { canonical, optionsOf } from "./position.js";
import { proof } from "./proof.js";
import { store } from "./store.js";
import { trial } from "./trial.js";
import { inWords, showVerdict } from "./verdict.js";
import { Background } from "./worker.js";

// Most boards are settled in far fewer steps than this, at once and with no busy sign.
const QUICK_STEPS = 3000;
const QUICK_CELLS = 400;

const worker = new Background();

/** Where the result has a story for each starter, only one that can be tried is told. */
function present(whole, said = "") {
  const stories = [...whole.stories ?? []].sort((one, other) => (other.rule === "no-move-order") - (one.rule === "no-move-order"));
  const [story, other] = stories;
  const result = other ? { ...whole, stories, violations: [{ ...story, message: `if ${story.first} starts, ${story.message}` }] } : whole;
  showVerdict(result, store.position);
  view.point([]);
  trial.open(result);
  proof.open(result);
  announce(`${said} ${inWords(result)}`.trim());
}

function judgePosition(position, said) {
  worker.cancel();
  if (position.moves) return present(kinarow.replay(position.moves, optionsOf(position)), said);
  const job = { board: canonical(position), options: optionsOf(position), source: position.paste?.source };
  const quick = position.cells.length <= QUICK_CELLS && judge({ ...job, options: { ...job.options, maxSteps: QUICK_STEPS } }, () => {});
  if (quick && quick.verdict !== "undecided") return present(quick, said);
  present({ verdict: "pending" }, said);
  worker.run(job, ({ share, result, failure }) => {
    if (share !== undefined) byId("progress").value = share;
    else present(result ?? { verdict: "undecided", message: `the search could not run, so the board may be legal or not: ${failure}` }, said);
  });
}

/** Takes the verdict away, since what the user has just given is not the board on screen. */
function refuse(message) {
  worker.cancel();
  present({ verdict: "malformed", message });
}

on("stop", "click", () => {
  worker.cancel();
  present({ verdict: "undecided" });
});

on("again", "click", () => judgePosition(store.position, ""));
on("trial-starter", "click", () => present({ ...proof.result, stories: [...proof.result.stories].reverse() }));

export { judgePosition, refuse };
