// What is on screen, worked out from a state and the verdict on its position. Every part of the page draws from this.
import { asSettings, core } from "./jobs.js";
import { canonical, cellsOf, optionsOf, replayed } from "./position.js";

/** Where some moves lead in a try, or a `refusal` that says why the last may not go next. */
function attemptAfter(position, story, forwards, moves) {
  return JSON.parse(core.attempt(canonical(position), asSettings(optionsOf(position)), story.first, forwards, moves));
}

/** The case of each starter for a board with no order of moves. One that can be tried comes first. */
function storiesOf({ story }, { stories = [] }) {
  const sorted = [...stories].sort((one, other) => (other.rule === "no-move-order") - (one.rule === "no-move-order"));
  return story ? sorted.reverse() : sorted;
}

function attemptOf({ position, trial }, story) {
  if (!trial || !story) return undefined;
  return trial.shown === undefined
    ? attemptAfter(position, story, trial.forwards, trial.moves)
    : story.attempts[trial.shown];
}

/**
 * `line` is the game that reaches the position, and `path` the way that is shown: that, or its start and the `side`
 * line. `moves` are the first so many of it that are on the board, and `standing` is the verdict on their stones.
 * `isAside` if those have left the game, and `isWhole` if they are the position's own with no side line.
 */
function sceneOf(state, verdict) {
  const { position } = state;
  const stories = storiesOf(state, verdict);
  const [story, other] = stories;
  const result = other
    ? { ...verdict, violations: [{ ...story, message: `if ${story.first} starts, ${story.message}` }] }
    : verdict;
  const line = result.moves ?? [];
  const at = Math.min(state.at ?? line.length, line.length);
  const after = (moves) => replayed(position, { first: result.first, moves });
  const detour = [...line.slice(0, at), ...state.side];
  const side = at < line.length && state.side.length && after(detour).verdict === "reachable" ? state.side : [];
  const path = side.length ? detour : line;
  const moves = path.slice(0, side.length ? state.shown : at);
  const isWhole = at === line.length;
  const standing = isWhole ? result : after(moves);
  const cells = isWhole ? position.cells : cellsOf(standing.board);
  return {
    result,
    line,
    at,
    side,
    path,
    moves,
    isAside: moves.length > at,
    isWhole,
    standing,
    stories,
    attempt: attemptOf(state, story),
    cells,
    toMove: standing.toMove ?? core.turn(cells, asSettings(optionsOf(position))),
  };
}

export { attemptAfter, sceneOf };
