// What the page asks of the core. The same functions run on the page's own thread and in its worker.
"use strict";

/** The engine takes every option as text. */
function asSettings(options) {
  const names = ["game", "size", "k", "gravity", "exact", "first", "symbols", "order", "base", "maxSteps"];
  return Object.fromEntries(names.map((name) => [name, options[name]?.toString() ?? null]));
}

const jobs = {
  /** The verdict, and which of some other boards or games would be reachable. */
  judge(board, options, others) {
    const result = kinarow.check(board, options);
    const passes = (other) => kinarow.check(other.board, { ...other.options, maxSteps: options.maxSteps ?? 100000 }).verdict === "reachable";
    return { result, passing: others.map((other) => result.verdict === "unreachable" && passes(other)) };
  },
  attempts: (board, options, number) => JSON.parse(engine.attempts(board, asSettings(options), number)),
  attempt: (board, options, number, forwards, moves) => JSON.parse(engine.attempt(board, asSettings(options), number, forwards, moves.join(" "))),
};

if (typeof document === "undefined") onmessage = ({ data: [name, ...parts] }) => postMessage(jobs[name](...parts));
