// The JavaScript face of the core. It converts arguments and results, and knows no rule of play.
import * as engine from "./engine.js";

const TYPES = {
  game: "string", size: "string", k: "number", gravity: "boolean", exact: "boolean", first: "string",
  symbols: "string", order: "string", base: "number", maxSteps: "number",
};

/** The options as the engine takes them: all text, and null where not given. */
function settings(options, takesAfter) {
  if (typeof options !== "object") throw new TypeError("the options must be an object");
  const all = Object.fromEntries(Object.keys(TYPES).map((name) => [name, null]));
  for (const [name, value] of Object.entries(options ?? {})) {
    if (name === "after") {
      if (!takesAfter && value !== undefined) throw new TypeError("the option after is only for check");
    } else if (!Object.hasOwn(TYPES, name)) {
      throw new TypeError(`unknown option ${name}; the options are ${Object.keys(TYPES).join(", ")} and after`);
    } else if (value !== undefined) {
      if (typeof value !== TYPES[name]) throw new TypeError(`the option ${name} must be a ${TYPES[name]}`);
      all[name] = String(value);
    }
  }
  return all;
}

/** Anything at all as text. What has none becomes an object with nothing in it, which the engine calls malformed. */
function text(input) {
  if (typeof input === "string") return input;
  try {
    // JSON would turn these into null, which is an empty cell.
    const plain = (_, value) => ArrayBuffer.isView(value) ? Array.from(value)
      : ["bigint", "function", "symbol"].includes(typeof value) || (typeof value === "number" && !Number.isFinite(value)) ? String(value)
      : value;
    return typeof input === "object" && input !== null ? JSON.stringify(input, plain) ?? "{}" : "{}";
  } catch {
    return "{}";
  }
}

function result(json) {
  const answer = JSON.parse(json);
  if (answer.badOption) throw new TypeError(answer.badOption);
  return answer;
}

function check(board, options = {}) {
  const after = options?.after;
  return result(engine.check(text(board), after === undefined ? null : text(after), false, settings(options, true)));
}

function checkMove(earlier, board, options = {}) {
  return result(engine.check(text(board), text(earlier), true, settings(options, false)));
}

function replay(moves, options = {}) {
  return result(engine.replay(text(moves), settings(options, false)));
}

function validTicTacToe(rows) {
  const isRow = (row) => typeof row === "string" && /^[XO ]{3}$/.test(row);
  return Array.isArray(rows) && rows.length === 3 && [...rows].every(isRow) && check(rows, { game: "tictactoe" }).verdict === "reachable";
}

export { check, checkMove, replay, validTicTacToe };
