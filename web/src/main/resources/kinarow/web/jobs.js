// What the page asks of the core. The same functions run on the page's own thread and in its worker.
import * as engine from "./engine.js";
import { loadCalls } from "./solver.js";

const core = engine.PageCalls;

/** The core takes options as names and values in turn, all text. A flag that is off is left out. */
function asSettings(options) {
  return Object.entries(options)
    .filter(([, value]) => value !== false)
    .flat()
    .map(String);
}

/**
 * The verdict, and the options that would make the board reachable. `source` is the text and the answers that it came
 * from.
 */
function judge({ board, options, source = { text: board, answers: { order: "rows" } } }, onProgress) {
  const result = JSON.parse(core.check(board, asSettings(options), onProgress));
  const hints =
    result.verdict === "unreachable" ? core.hints(source.text, asSettings(options), asSettings(source.answers)) : "[]";
  return { ...result, hints: JSON.parse(hints) };
}

let calls;

// Small budgets come first, so that a long search has something to show. The last is the usual one.
const BUDGETS = [30_000, 3_000_000, false];

/** Reports what it knows about perfect play after each budget. */
async function solve({ question, board, moves, options }) {
  try {
    const { answer: ask } = await (calls ??= loadCalls());
    for (const maxSteps of BUDGETS) {
      const answer = ask(`${question} in words`, board, moves, asSettings({ ...options, maxSteps }));
      const isLast = answer.isComplete || !maxSteps;
      postMessage({ answer, result: isLast });
      if (isLast) return;
    }
  } catch ({ message }) {
    postMessage({ result: true, failure: message });
  }
}

if (typeof document === "undefined") {
  onmessage = ({ data }) =>
    data.question ? solve(data) : postMessage({ result: judge(data, (share) => postMessage({ share })) });
}

export { asSettings, core, judge };
