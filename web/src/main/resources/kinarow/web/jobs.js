// What the page asks of the core. The same functions run on the page's own thread and in its worker.
"use strict";

/** The engine takes options as names and values in turn, all text. A flag that is off is left out. */
function asSettings(options) {
  return Object.entries(options).filter(([, value]) => value !== false).flat().map(String);
}

const jobs = {
  /** The verdict, and the options that would make the board reachable. `source` is the text and answers that it came from. */
  judge(board, options, source = { text: board, answers: { order: "rows" } }) {
    const result = kinarow.check(board, options);
    const hints = result.verdict === "unreachable" ? engine.PageCalls.hints(source.text, asSettings(options), asSettings(source.answers)) : "[]";
    return { result, hints: JSON.parse(hints) };
  },
  attempts: (board, options, number) => JSON.parse(engine.PageCalls.attempts(board, asSettings(options), number)),
  attempt: (board, options, number, forwards, moves) => JSON.parse(engine.PageCalls.attempt(board, asSettings(options), number, forwards, moves)),
};

if (typeof document === "undefined") onmessage = ({ data: [name, ...parts] }) => postMessage(jobs[name](...parts));
