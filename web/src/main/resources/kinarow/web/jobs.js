// What the page asks of the core. The same functions run on the page's own thread and in its worker.
import * as engine from "./engine.js";
import { loadCalls } from "./solver.js";

const core = engine.PageCalls;

/** On a larger board most moves and positions are undecided, and the usual budget is small. */
const MOST_CELLS_SOLVED = 64;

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

/** Small budgets come first, so that a long search has something to show. The last is the usual one. */
function budgetsFor(board) {
  const isLarge = board.replaceAll("/", "").length > MOST_CELLS_SOLVED;
  return isLarge ? [30_000, false] : [30_000, 3_000_000, false];
}

/** Reports the move of a level, or else what it knows about perfect play after each budget. */
async function solve({ question, level, board, moves, options, chance }) {
  try {
    const { answer: ask, reply } = await (calls ??= loadCalls());
    if (level) return postMessage({ answer: reply(level, board, [], asSettings(options), chance), result: true });
    for (const maxSteps of budgetsFor(board)) {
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
    data.question || data.level ? solve(data) : postMessage({ result: judge(data, (share) => postMessage({ share })) });
}

export { MOST_CELLS_SOLVED, asSettings, core, judge };
