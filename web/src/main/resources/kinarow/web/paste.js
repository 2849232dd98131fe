// The paste box. Its text replaces the board only when it is whole, and what is wrong with it is said here.
"use strict";

const TYPING_PAUSE = 500;
let typing;

/** A board of a standard size gets that game, unless it is in it already. */
function withBoard(position, { width, height, cells, digits }) {
  const board = { width, height, cells, paste: { digits }, spare: undefined };
  const standard = standardGameOf(board);
  if (standard && standard !== position.game) return { ...emptyPosition(standard, position.first), ...board };
  return varied(position, { ...board, game: standard ?? (position.game === "gomoku" ? "gomoku" : "custom") });
}

/** The moves in the game on screen, or else in the one standard game in which they are legal. */
function withMoves(position, text) {
  const [, starter, list] = text.match(/^\s*(?:--first ([xo])\s)?(.*)$/is);
  const first = starter?.toLowerCase() ?? position.first;
  const games = [{ ...position, first }, ...Object.keys(STANDARD).map((game) => emptyPosition(game, first))];
  const replays = games.map((game) => kinarow.replay(list, { ...optionsOf(game), order: byId("order").value }));
  const legal = games.filter((_, index) => replays[index].verdict === "reachable");
  if (legal[0] !== games[0] && legal.length !== 1) {
    const { moveNumber, move, message } = replays[0];
    throw new Error((move ? `move ${moveNumber} (${move}) is illegal: ${message}` : message.replace(/; say where.*/, "; write bare numbers from 1"))
      + (legal.length ? "; if the moves are of another game, choose it first" : ""));
  }
  const { board, moves } = replays[games.indexOf(legal[0])];
  return varied(legal[0], { cells: board.replaceAll("/", ""), moves, paste: {}, spare: undefined });
}

function readPaste(text) {
  try {
    return withBoard(store.position, readBoard(text, store.position, byId("symbols").value, byId("order").value));
  } catch (error) {
    if (error.kind === "MOVE_LIST" || /^\s*(--first |(\[?"?[a-z]\d\d?\b))/i.test(text)) return withMoves(store.position, text);
    throw error;
  }
}

/** Typing passes through smaller boards, so typed text of an unusual size waits for the button. */
function applyPaste(isTyped) {
  clearTimeout(typing);
  byId("problem").textContent = "";
  byId("use").hidden = true;
  if (!byId("paste").value.trim()) return;
  try {
    const position = readPaste(byId("paste").value);
    if (isTyped && !standardGameOf(position) && (position.width !== store.position.width || position.height !== store.position.height)) {
      Object.assign(byId("use"), { hidden: false, textContent: `Use it as a ${position.width}x${position.height} board` });
      return;
    }
    store.change(position, "Pasted.", true);
    revealAnswer();
  } catch (error) {
    byId("problem").textContent = sentence(error.message);
  }
}

/** Text that the board has moved on from is dropped, so that it cannot come back. */
function showPaste(position) {
  if (position.paste) return;
  clearTimeout(typing);
  byId("paste").value = "";
  byId("problem").textContent = "";
  byId("use").hidden = true;
}

for (const id of ["paste", "symbols", "order"]) {
  on(id, "input", ({ inputType = "" }) => {
    clearTimeout(typing);
    if (/^(insertText|insertLine|insertComposition|delete)/.test(inputType)) typing = setTimeout(() => applyPaste(true), TYPING_PAUSE);
    else applyPaste(false);
  });
}
on("use", "click", () => applyPaste(false));
