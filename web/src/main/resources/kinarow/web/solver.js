// Perfect play, as WebAssembly. It converts arguments and results, and knows no rule of play.
import { code } from "./code.js";
import { load } from "./runtime.js";

const NEEDS =
  "perfect play needs eval, and WebAssembly with garbage collection and exnref, as in a current browser, " +
  "Node 22 from 22.19, Node 24 from 24.15, or Node 25 and later";

const LEVELS = ["random", "easy", "medium", "hard", "perfect"];

/** A Response would be shorter, but in Node it starts a client for HTTP. */
async function unzipped(base64) {
  const zipped = new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]);
  const reader = zipped.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const chunks = [];
  for (let next = await reader.read(); !next.done; next = await reader.read()) chunks.push(next.value);
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** Gives the functions that take a question or a level, a board, its last moves and its options. */
async function loadCalls() {
  let calls;
  try {
    calls = (await load(await unzipped(code))).exports;
  } catch (cause) {
    throw new Error(`${NEEDS} (${cause})`, { cause });
  }
  const parsed = (json) => {
    const answer = JSON.parse(json);
    if (answer.refusal) throw new RangeError(answer.refusal);
    return answer;
  };
  return {
    answer: (question, board, moves, settings) => parsed(calls.answer(question, board, [...moves], settings)),
    reply: (level, board, moves, settings, seed) => parsed(calls.reply(level, board, [...moves], settings, seed)).move,
  };
}

function argumentsOf(play) {
  const settings = play?.[Symbol.for("kinarow")];
  if (!settings) throw new TypeError("expected a play, from start or resume");
  return [play.board, play.moves, settings];
}

async function loadSolver() {
  const calls = await loadCalls();
  return Object.freeze({
    solve: (play) => calls.answer("solution", ...argumentsOf(play)),
    review: (play) => calls.answer("review", ...argumentsOf(play)),
    reply(play, level, random = Math.random) {
      if (!LEVELS.includes(level)) throw new TypeError(`the levels are ${LEVELS.join(", ")}`);
      return calls.reply(level, ...argumentsOf(play), Number(random()));
    },
  });
}

export { LEVELS, loadCalls, loadSolver };
